/** The checks of the titles category. */
@NullMarked
package dev.plumbline.core.checks.titles;

import org.jspecify.annotations.NullMarked;
