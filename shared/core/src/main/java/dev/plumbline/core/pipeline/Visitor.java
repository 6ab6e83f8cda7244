package dev.plumbline.core.pipeline;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitefile.SiteFiles;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Makes one attempt at an entry, and decides whether that settles it. */
final class Visitor {
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);
    /** A third party that wants a longer pause is left alone: hundreds of links to it would hold the audit for hours. */
    private static final Duration LONGEST_THIRD_PARTY_PAUSE = Duration.ofSeconds(5);

    sealed interface Outcome {}

    record Done(Visit visit) implements Outcome {}

    record Again(int attempt, Duration delay) implements Outcome {}

    private final PoliteFetcher fetcher;
    private final Waves waves;
    private final AuditSettings settings;
    private final Standing standing;
    private final Manners manners;

    Visitor(PoliteFetcher fetcher, Identity identity, Waves waves, Standing standing) {
        this.fetcher = fetcher;
        this.waves = waves;
        this.settings = waves.settings();
        this.standing = standing;
        this.manners = new Manners(waves.key(), settings, identity, standing.home(), standing::crawlDelayMillis);
    }

    Outcome visit(Entry entry, int attempt) {
        try {
            return switch (entry.kind()) {
                case ROBOTS -> robots(entry, attempt);
                case LLMS -> done(entry, attempt, files().llms(entry.url(), this::mayFollowForLlms));
                default -> request(entry, attempt);
            };
        } catch (HostBusy busy) {
            boolean leaveAlone = entry.kind().isLinkCheck()
                    && !isOnSite(entry)
                    && busy.isPaused()
                    && busy.retryAfter().compareTo(LONGEST_THIRD_PARTY_PAUSE) > 0;
            return leaveAlone
                    ? giveUp(entry, entry.url().host() + " asked us to slow down, so this address was not requested.")
                    : new Again(attempt, busy.retryAfter());
        }
    }

    Done giveUp(Entry entry, String reason) {
        Failure failure = new Failure(Failure.Kind.UNPROCESSABLE, reason);
        if (entry.kind() != Entry.Kind.ROBOTS && entry.kind() != Entry.Kind.LLMS)
            return new Done(Visit.failed(entry, 0, failure, now()));
        return new Done(
                Visit.ofFile(entry, 0, new SiteFile(entry.url(), List.of(), null, failure, null, new byte[0], now())));
    }

    private Outcome robots(Entry entry, int attempt) {
        String draft = settings.conduct().robotsDraft();
        if (draft != null && settings.trusts(entry.url()))
            return new Done(Visit.ofFile(entry, 0, SiteFile.draft(entry.url(), draft, now())));
        SiteFile file =
                files().robots(entry.url(), hop -> waves.bounds().mayContact(hop, entry.url()) || settings.trusts(hop));
        boolean mayPass = file.failure() == null
                ? file.redirectProblem() == null
                : file.failure().kind().mayPass();
        if (attempt == 0 && mayPass && file.robotsState() == SiteFile.RobotsState.UNREACHABLE)
            return new Again(1, RETRY_DELAY);
        return done(entry, attempt, file);
    }

    private boolean mayFollowForLlms(Url hop) {
        return waves.bounds().mayContact(hop, standing.home())
                && (hop.pathAndQuery().equals("/llms.txt") || waves.robots().allows(hop, standing));
    }

    private SiteFiles files() {
        return new SiteFiles(fetcher, manners, PoliteFetcher.BRIEF_PATIENCE_MILLIS);
    }

    private static Done done(Entry entry, int attempt, SiteFile file) {
        return new Done(
                Visit.ofFile(entry, (attempt + 1) * (1 + file.redirectChain().size()), file));
    }

    private Outcome request(Entry entry, int attempt) {
        Request request = Requests.of(entry, attempt, settings, manners);
        boolean head = request.method() == Request.Method.HEAD;
        int requests = attempt + 1;
        // A link check's HEAD is not one of the tries that a verdict rests on.
        int gets = Requests.startsWithHead(entry) ? attempt : requests;
        switch (fetcher.fetch(
                request, manners.pace(request.method(), entry.url()), PoliteFetcher.BRIEF_PATIENCE_MILLIS)) {
            case Exchange.Failed(Failure failure, boolean _) -> {
                if (attempt == 0 && failure.kind().mayPass()) return new Again(1, head ? Duration.ZERO : RETRY_DELAY);
                return new Done(Visit.failed(entry, requests, failure, now()));
            }
            case Exchange.Answered(Response response, byte[] body) -> {
                if (response.isThrottled()) {
                    if (isOnSite(entry) && attempt < Limits.THROTTLED_RETRIES && entry.kind() != Entry.Kind.BOT_PROBE)
                        return new Again(requests, Duration.ZERO);
                } else if (head && Requests.needsGet(entry, response, settings)) {
                    return new Again(requests, Duration.ZERO);
                } else if (response.status() >= 500 && response.status() < 600 && gets < 2) {
                    return new Again(requests, RETRY_DELAY);
                }
                return digest(entry, requests, head, response, body);
            }
        }
    }

    private Done digest(Entry entry, int requests, boolean head, Response response, byte[] body) {
        Visit.Content content;
        try {
            content = head ? Visit.Content.NONE : Contents.of(entry, response, body, settings);
        } catch (RuntimeException | StackOverflowError e) {
            return giveUp(
                    entry, "The answer could not be parsed (" + e.getClass().getSimpleName() + ").");
        }
        Visit visit = Visit.answered(entry, requests, head, response, content, now());
        if (visit.isPage()) waves.records().putEvidence(requireNonNull(content.hash()), body);
        return new Done(visit);
    }

    private boolean isOnSite(Entry entry) {
        return entry.url().isSameSite(standing.home());
    }

    private Instant now() {
        return fetcher.leases().time().instant();
    }
}
