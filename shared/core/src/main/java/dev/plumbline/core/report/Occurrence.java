package dev.plumbline.core.report;

import dev.plumbline.core.url.Url;
import java.util.List;

/**
 * One address at fault.
 *
 * @param sources the pages that refer to it
 * @param inCause whether the causes already say all that the evidence does
 */
public record Occurrence(String url, Severity severity, List<Url> sources, String evidence, boolean inCause) {}
