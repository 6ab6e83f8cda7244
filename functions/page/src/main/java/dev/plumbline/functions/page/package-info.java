/** The function that crawls. */
@NullMarked
package dev.plumbline.functions.page;

import org.jspecify.annotations.NullMarked;
