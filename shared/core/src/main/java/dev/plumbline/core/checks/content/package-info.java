/** The checks of the content category. */
@NullMarked
package dev.plumbline.core.checks.content;

import org.jspecify.annotations.NullMarked;
