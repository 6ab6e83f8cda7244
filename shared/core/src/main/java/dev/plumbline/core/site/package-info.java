/** A compact picture of a crawled site: a summary of each address, and the graph of what refers to what. */
@NullMarked
package dev.plumbline.core.site;

import org.jspecify.annotations.NullMarked;
