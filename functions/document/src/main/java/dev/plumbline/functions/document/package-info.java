/** The document function. */
@NullMarked
package dev.plumbline.functions.document;

import org.jspecify.annotations.NullMarked;
