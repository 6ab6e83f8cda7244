package dev.plumbline.export.summary;

import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Severity;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing to mend under a check: a cause that many addresses share, or one address at fault.
 *
 * @param url the address at fault; null for a shared cause
 * @param related the addresses that share the cause, or the pages that refer to the address
 */
public record Example(@Nullable String url, Severity severity, String evidence, List<?> related) {
    /** Shared causes come first, since one change mends each. */
    public static List<Example> of(Issue issue) {
        return Stream.concat(
                        issue.causes().stream()
                                .map(cause -> new Example(null, cause.severity(), cause.evidence(), cause.urls())),
                        issue.singles().stream()
                                .map(one -> new Example(one.url(), one.severity(), one.evidence(), one.sources())))
                .toList();
    }

    public String subject(Overview overview) {
        return url == null ? "One cause at " + Words.count(related.size(), "address") : overview.shortened(url);
    }

    public String relation() {
        return url == null ? "At" : "Found on";
    }

    /** Such as "Found on /a, /b and 3 more"; empty if nothing is related. */
    public String whereabouts(Overview overview, int most) {
        return related.isEmpty() ? "" : relation() + " " + Words.some(related, most, overview::shortened);
    }
}
