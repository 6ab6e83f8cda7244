package dev.plumbline.service.audit;

import dev.plumbline.core.audit.Status;
import dev.plumbline.core.report.AiVisibility;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.config.Prices;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An account's note of one of its audits. The id is also the audit's key.
 *
 * @param prices as they stood when it was ordered
 * @param held the most that it can cost
 * @param previous the project's audit that it is compared with
 * @param result null until it has ended and been charged for
 */
public record AuditRecord(
        String id,
        Url url,
        Instant createdAt,
        Prices prices,
        long held,
        @Nullable String project,
        @Nullable String previous,
        boolean scheduled,
        @Nullable Result result) {
    /** With {@code answers} if it asked questions. */
    public record Result(
            Status status, @Nullable Integer score, int pages, long charged, AiVisibility.@Nullable Run answers) {}

    AuditRecord with(Result other) {
        return new AuditRecord(id, url, createdAt, prices, held, project, previous, scheduled, other);
    }
}
