/** Sitemaps: XML, indexes, text lists and feeds. */
@NullMarked
package dev.plumbline.core.sitemap;

import org.jspecify.annotations.NullMarked;
