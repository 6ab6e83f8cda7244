/** The function that ends each audit. */
@NullMarked
package dev.plumbline.functions.finalizer;

import org.jspecify.annotations.NullMarked;
