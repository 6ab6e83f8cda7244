/** The checks of the javascript category. */
@NullMarked
package dev.plumbline.core.checks.javascript;

import org.jspecify.annotations.NullMarked;
