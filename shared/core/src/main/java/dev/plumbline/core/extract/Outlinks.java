package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.List;

/**
 * The distinct addresses that a page leads the crawl to, in document order and without fragments.
 *
 * @param pages targets of links, frames and a meta refresh, then canonical, hreflang and pagination targets
 * @param code scripts and stylesheets
 */
public record Outlinks(List<Url> pages, List<Url> images, List<Url> socialImages, List<Url> code) {}
