/** The checks of the urls category. */
@NullMarked
package dev.plumbline.core.checks.urls;

import org.jspecify.annotations.NullMarked;
