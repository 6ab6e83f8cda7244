/** The checks of the descriptions category. */
@NullMarked
package dev.plumbline.core.checks.descriptions;

import org.jspecify.annotations.NullMarked;
