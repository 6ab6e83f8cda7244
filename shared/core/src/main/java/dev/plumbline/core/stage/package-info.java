/** The optional stages, rendering, documents and AI answers: what their tools must do, and what comes of them. */
@NullMarked
package dev.plumbline.core.stage;

import org.jspecify.annotations.NullMarked;
