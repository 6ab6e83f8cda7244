package dev.plumbline.core.extract;

import org.jspecify.annotations.Nullable;

/** What one walk of a page found. */
public record PageFacts(@Nullable String title, Outlinks outlinks) {}
