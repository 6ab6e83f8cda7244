/** The client of an OpenAI-compatible endpoint. */
@NullMarked
package dev.plumbline.answers;

import org.jspecify.annotations.NullMarked;
