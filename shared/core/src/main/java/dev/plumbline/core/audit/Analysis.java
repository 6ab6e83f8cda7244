package dev.plumbline.core.audit;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is made of the pages.
 *
 * @param ignoredChecks ids left out of the report and the score
 * @param thresholds by name, such as {@code content-thin.words}, in place of a check's own
 * @param extractors values to take from each page, by column name; each is {@code css:}, {@code xpath:} or
 *     {@code regex:} and then its expression
 * @param previousAudit the key of the audit that the checks about changes compare with
 */
public record Analysis(
        List<String> ignoredChecks,
        Map<String, Double> thresholds,
        Map<String, String> extractors,
        @Nullable String previousAudit) {
    public static final Analysis STANDARD = new Analysis(List.of(), Map.of(), Map.of(), null);
}
