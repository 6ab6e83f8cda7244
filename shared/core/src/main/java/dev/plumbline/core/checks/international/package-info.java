/** The checks of the international category. */
@NullMarked
package dev.plumbline.core.checks.international;

import org.jspecify.annotations.NullMarked;
