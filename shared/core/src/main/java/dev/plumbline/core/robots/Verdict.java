package dev.plumbline.core.robots;

import org.jspecify.annotations.Nullable;

/** Whether a path may be fetched, and the rule that decided it, if any matched. */
public record Verdict(boolean allowed, @Nullable Rule rule) {
    public static final Verdict NO_RULE = new Verdict(true, null);
}
