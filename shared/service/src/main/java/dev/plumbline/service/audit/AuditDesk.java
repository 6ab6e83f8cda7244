package dev.plumbline.service.audit;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.seal.SealedHeaders;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.billing.Holds;
import dev.plumbline.service.config.Quotas;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.host.Verifications;
import dev.plumbline.service.limit.Once;
import dev.plumbline.service.limit.RateLimits;
import dev.plumbline.service.secret.Tokens;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Starts audits: free ones within the quotas, deep ones on credits. */
public record AuditDesk(
        ServiceSettings settings,
        Audits audits,
        Orders orders,
        Targets targets,
        Verifications verifications,
        SealedHeaders sealing,
        RateLimits limits,
        Once once,
        Holds holds,
        AuditRecords records,
        Time time) {
    /** Why a deep audit runs. */
    public record Occasion(@Nullable String project, boolean scheduled) {
        public static final Occasion ONE_OFF = new Occasion(null, false);
    }

    /** Returns the audit's id, which is its secret. Only its hash is stored. */
    public String startFree(AuditOrder order, String client, @Nullable String idempotencyKey) {
        AuditSettings free = orders.readFree(order);
        return once.start(Once.Ticket.ofGuest(client, idempotencyKey, order), Tokens.secret(), id -> {
            takeQuota(client, Domains.registrable(free.startUrl()));
            targets.requireOpen(free.startUrl());
            audits.start(Tokens.hash(id), null, free);
        });
    }

    private void takeQuota(String client, String domain) {
        Quotas quotas = settings.quotas();
        limits.take(
                new RateLimits.Limit(
                        "audits by " + client,
                        quotas.perClientPerDay(),
                        Duration.ofDays(1),
                        "Your network has had its " + quotas.perClientPerDay() + " free audits for the day"),
                new RateLimits.Limit(
                        "audits of " + domain,
                        quotas.perDomainPerHour(),
                        Duration.ofHours(1),
                        domain + " has had its " + quotas.perDomainPerHour() + " free audits for the hour"),
                new RateLimits.Limit("audits", quotas.perDay(), Duration.ofDays(1), "Today's free audits are used up"));
    }

    public String startDeep(Account account, AuditOrder order, @Nullable String idempotencyKey, Occasion occasion) {
        AuditSettings asked = orders.read(order);
        Once.Ticket ticket = Once.Ticket.of(account, idempotencyKey, List.of(order, occasion));
        return once.start(ticket, Tokens.newestFirst(time.instant()), id -> {
            targets.requireOpen(asked.startUrl());
            String previous = previous(account, occasion, asked.startUrl());
            Analysis analysis = asked.analysis();
            AuditSettings granted = asked.with(trust(account, order, asked))
                    .with(new Analysis(
                            analysis.ignoredChecks(), analysis.thresholds(), analysis.extractors(), previous));
            long most = orders.mostCredits(order);
            holds.hold(Agenda.Kind.SETTLE_AUDIT, account.id(), id, most);
            records.add(
                    account.id(),
                    new AuditRecord(
                            id,
                            asked.startUrl(),
                            time.instant(),
                            settings.prices(),
                            most,
                            occasion.project(),
                            previous,
                            occasion.scheduled(),
                            null));
            audits.start(id, account.id(), granted);
        });
    }

    private Trust trust(Account account, AuditOrder order, AuditSettings asked) {
        List<String> loosening = Orders.loosening(order, asked.conduct());
        if (loosening.isEmpty()) return Trust.NONE;
        verifications.requireProof(account.id(), asked.startUrl(), loosening);
        Map<String, String> headers = Orders.headers(order);
        return new Trust(
                Trust.Basis.VERIFIED, null, headers.isEmpty() ? null : sealing.seal(asked.startUrl(), headers));
    }

    private @Nullable String previous(Account account, Occasion occasion, Url start) {
        if (occasion.project() == null) return null;
        return records.latestScored(account.id(), occasion.project())
                .filter(audit -> audit.url().isSameSite(start))
                .map(AuditRecord::id)
                .orElse(null);
    }
}
