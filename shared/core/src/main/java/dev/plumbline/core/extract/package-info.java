/** Turns the bytes of a page into the facts that the checks need, in one walk. */
@NullMarked
package dev.plumbline.core.extract;

import org.jspecify.annotations.NullMarked;
