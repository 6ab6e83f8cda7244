/** The render function. */
@NullMarked
package dev.plumbline.functions.render;

import org.jspecify.annotations.NullMarked;
