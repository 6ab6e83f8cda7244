/** The checks of the html category. */
@NullMarked
package dev.plumbline.core.checks.html;

import org.jspecify.annotations.NullMarked;
