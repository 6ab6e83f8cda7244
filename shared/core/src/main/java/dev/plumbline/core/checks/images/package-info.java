/** The checks of the images category. */
@NullMarked
package dev.plumbline.core.checks.images;

import org.jspecify.annotations.NullMarked;
