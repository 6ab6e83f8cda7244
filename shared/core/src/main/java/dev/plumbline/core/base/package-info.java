/** The few things that every other package needs. */
@NullMarked
package dev.plumbline.core.base;

import org.jspecify.annotations.NullMarked;
