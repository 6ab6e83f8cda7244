/** What a site's robots.txt asks of search and AI crawlers, and the line that says so. Nothing here does I/O. */
@NullMarked
package dev.plumbline.core.access;

import org.jspecify.annotations.NullMarked;
