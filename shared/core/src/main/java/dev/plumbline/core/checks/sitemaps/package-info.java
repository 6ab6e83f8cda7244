/** Sitemap files, and the addresses that they list. */
@NullMarked
package dev.plumbline.core.checks.sitemaps;

import org.jspecify.annotations.NullMarked;
