/** One HTTP request at a time, to addresses that the guard allows, within a deadline and a size cap. */
@NullMarked
package dev.plumbline.core.fetch;

import org.jspecify.annotations.NullMarked;
