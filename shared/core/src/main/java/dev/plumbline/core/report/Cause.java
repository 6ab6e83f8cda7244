package dev.plumbline.core.report;

import java.util.List;

/** The very same fault at several addresses, as when a template repeats it, so that one change mends them all. */
public record Cause(String evidence, Severity severity, List<String> urls) {}
