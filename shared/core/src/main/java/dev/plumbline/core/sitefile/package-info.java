/** robots.txt and llms.txt: the two files that are read before, or instead of, a crawl. */
@NullMarked
package dev.plumbline.core.sitefile;

import org.jspecify.annotations.NullMarked;
