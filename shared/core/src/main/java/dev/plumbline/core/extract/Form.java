package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere that the page submits to. A password field outside any form counts as a form for the page's own address.
 *
 * @param action resolved; null if it is no http or https address
 */
public record Form(@Nullable Url action, boolean hasPassword) {}
