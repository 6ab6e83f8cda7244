package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;

/** A meta refresh or a Refresh header that leads to another address. One inside {@code noscript} is left out. */
public record Refresh(int seconds, Url target, Source source) {}
