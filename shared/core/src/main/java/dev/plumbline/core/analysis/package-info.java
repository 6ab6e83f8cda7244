/** Turns a finished crawl into its report, in one pass over the visits. */
@NullMarked
package dev.plumbline.core.analysis;

import org.jspecify.annotations.NullMarked;
