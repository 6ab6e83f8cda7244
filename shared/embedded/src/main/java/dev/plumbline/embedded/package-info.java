/** The store and the queue of a single machine. */
@NullMarked
package dev.plumbline.embedded;

import org.jspecify.annotations.NullMarked;
