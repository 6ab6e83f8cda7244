package dev.plumbline.service.project;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.http.Choices;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A site with saved settings.
 *
 * @param settings without its headers
 * @param sealedHeaders those headers, encrypted
 * @param nextRun null without a schedule
 */
public record Project(
        String id,
        String name,
        AuditOrder settings,
        @Nullable String sealedHeaders,
        Schedule schedule,
        @Nullable Instant nextRun,
        Instant createdAt) {
    public enum Schedule {
        NONE,
        DAILY,
        WEEKLY,
        MONTHLY;

        /** The first time after {@code now} that keeps the rhythm of {@code last}. Runs that were missed are not made up for. */
        @Nullable
        Instant next(Instant last, Instant now) {
            if (this == NONE) return null;
            ZonedDateTime from = last.atZone(ZoneOffset.UTC);
            for (int periods = 1; ; periods++) {
                Instant next = (this == MONTHLY
                                ? from.plusMonths(periods)
                                : from.plusDays((this == WEEKLY ? 7L : 1L) * periods))
                        .toInstant();
                if (next.isAfter(now)) return next;
            }
        }

        @JsonValue
        @Override
        public String toString() {
            return Choices.word(this);
        }
    }

    public Url site() {
        return Url.of(requireNonNull(settings.url()));
    }

    Project withNextRun(@Nullable Instant other) {
        return new Project(id, name, settings, sealedHeaders, schedule, other, createdAt);
    }
}
