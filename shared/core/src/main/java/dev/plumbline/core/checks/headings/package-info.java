/** The checks of the headings category. */
@NullMarked
package dev.plumbline.core.checks.headings;

import org.jspecify.annotations.NullMarked;
