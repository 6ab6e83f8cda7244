/** What the pipeline needs from a database and an object store, and typed access on top of that. */
@NullMarked
package dev.plumbline.core.store;

import org.jspecify.annotations.NullMarked;
