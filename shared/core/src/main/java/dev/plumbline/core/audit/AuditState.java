package dev.plumbline.core.audit;

import dev.plumbline.core.url.Url;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where an audit stands. It is the one record of an audit that changes, and always by a conditional write.
 *
 * @param account null for a guest
 * @param wave the latest wave known to be planned
 * @param pages read before that wave; once the audit is final, those in its report
 * @param stoppedAt when crawling ended; from then on the audit only waits for its report
 * @param reportPath null until the report is published
 */
public record AuditState(
        String key,
        @Nullable String account,
        Tier tier,
        Url startUrl,
        Instant createdAt,
        Status status,
        int wave,
        int pages,
        @Nullable Instant stoppedAt,
        @Nullable StopReason stopReason,
        @Nullable String reportPath,
        @Nullable Integer score) {

    public static AuditState queued(String key, @Nullable String account, AuditSettings settings, Instant now) {
        return new AuditState(
                key, account, settings.tier(), settings.startUrl(), now, Status.QUEUED, 0, 0, null, null, null, null);
    }

    public boolean isCrawling() {
        return stoppedAt == null;
    }

    public boolean isFree() {
        return tier == Tier.FREE;
    }

    /** Every object of the audit lies below this, and no other audit's does. */
    public String prefix() {
        return (account == null ? "guest/" : "account/" + account + "/") + key + "/";
    }

    /** Null when the audit is kept until it is deleted. */
    public @Nullable Instant expiresAt() {
        return account == null ? createdAt.plus(Limits.GUEST_RETENTION) : null;
    }

    /** Null when there is no limit. */
    public @Nullable Duration timeLeft(Instant now) {
        Duration limit = tier.timeLimit();
        return limit == null ? null : Duration.between(now, createdAt.plus(limit));
    }

    public boolean isOverdue(Instant now) {
        Duration left = timeLeft(now);
        return left != null && !left.isPositive();
    }

    public AuditState running(int latestWave, int pagesSoFar) {
        return new AuditState(
                key,
                account,
                tier,
                startUrl,
                createdAt,
                Status.RUNNING,
                latestWave,
                pagesSoFar,
                null,
                null,
                null,
                null);
    }

    public AuditState stopped(Instant now, @Nullable StopReason reason) {
        return new AuditState(
                key, account, tier, startUrl, createdAt, Status.RUNNING, wave, pages, now, reason, null, null);
    }

    public AuditState finished(Status outcome, int pagesReported, @Nullable String path, @Nullable Integer finalScore) {
        return new AuditState(
                key,
                account,
                tier,
                startUrl,
                createdAt,
                outcome,
                wave,
                pagesReported,
                stoppedAt,
                stopReason,
                path,
                finalScore);
    }
}
