package dev.plumbline.core.pipeline;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.crawl.Standing;
import dev.plumbline.core.extract.PageFacts;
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
import dev.plumbline.core.stage.DocumentFacts;
import dev.plumbline.core.stage.DocumentReader;
import dev.plumbline.core.stage.Renderer;
import dev.plumbline.core.stage.Renderings;
import dev.plumbline.core.stage.Snapshot;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes one attempt at an entry, and decides whether that settles it. */
final class Visitor {
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);
    /** A third party that wants a longer pause is left alone: hundreds of links to it would hold the audit for hours. */
    private static final Duration LONGEST_THIRD_PARTY_PAUSE = Duration.ofSeconds(5);

    sealed interface Outcome {}

    record Done(Visit visit) implements Outcome {}

    record Again(int attempt, Duration delay) implements Outcome {}

    /** The address is a document, and this worker cannot read those. */
    record NeedsReader() implements Outcome {}

    private final StageTools tools;
    private final Identity identity;
    private final PoliteFetcher fetcher;
    private final Waves waves;
    private final AuditSettings settings;
    private final Standing standing;
    private final Manners manners;

    Visitor(PoliteFetcher fetcher, Identity identity, Waves waves, Standing standing, StageTools tools) {
        Renderer renderer = tools.renderer();
        this.identity = renderer != null && waves.settings().stages().render()
                ? identity.asChrome(renderer.chromeVersion())
                : identity;
        this.tools = tools;
        this.fetcher = fetcher;
        this.waves = waves;
        this.settings = waves.settings();
        this.standing = standing;
        this.manners = new Manners(waves.key(), settings, this.identity, standing.home(), standing::crawlDelayMillis);
    }

    Outcome visit(Entry entry, int attempt) {
        try {
            return switch (entry.kind()) {
                case ROBOTS -> robots(entry, attempt);
                case LLMS -> done(entry, attempt, files().llms(entry.url(), this::mayFollowForLlms));
                case QUESTION ->
                    new Questioner(settings, standing.home(), fetcher.leases().time())
                            .ask(entry, attempt, tools.models());
                case CODE, IMAGE -> downloadedByBrowser(entry).orElseGet(() -> request(entry, attempt));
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
        if (entry.kind() == Entry.Kind.QUESTION)
            return new Questioner(settings, standing.home(), fetcher.leases().time()).unmeasured(entry, reason);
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
        SiteFile file = files().robots(
                        entry.url(),
                        hop -> waves.bounds().mayContact(/* url= */ hop, /* home= */ entry.url())
                                || settings.trusts(hop));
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

    /** What the browser has loaded need not be asked for again. */
    private Optional<Outcome> downloadedByBrowser(Entry entry) {
        if (!settings.stages().render()) return Optional.empty();
        return waves.records()
                .download(entry.url(), Exchange.Answered.class)
                .filter(known -> known.response().isSuccess())
                .map(known -> digest(
                        entry,
                        0,
                        false,
                        known.response(),
                        Arrays.copyOf(known.body(), Math.min(known.body().length, Limits.SAMPLE_BYTES))));
    }

    private Outcome request(Entry entry, int attempt) {
        Request request = Requests.of(entry, attempt, settings, manners, tools.reader() != null);
        boolean head = request.method() == Request.Method.HEAD;
        return switch (fetcher.fetch(
                request, manners.pace(request.method(), entry.url()), PoliteFetcher.BRIEF_PATIENCE_MILLIS)) {
            case Exchange.Failed(Failure failure, boolean _) ->
                attempt == 0 && failure.kind().mayPass()
                        ? new Again(1, head ? Duration.ZERO : RETRY_DELAY)
                        : new Done(Visit.failed(entry, attempt + 1, failure, now()));
            case Exchange.Answered(Response response, byte[] body) -> answered(entry, attempt, head, response, body);
        };
    }

    private Outcome answered(Entry entry, int attempt, boolean head, Response response, byte[] body) {
        int requests = attempt + 1;
        // A link check's HEAD is not one of the tries that a verdict rests on.
        int gets = Requests.startsWithHead(entry) ? attempt : requests;
        if (response.isThrottled()) {
            if (isOnSite(entry) && attempt < Limits.THROTTLED_RETRIES && entry.kind() != Entry.Kind.BOT_PROBE)
                return new Again(requests, Duration.ZERO);
        } else if (head && Requests.needsGet(entry, response, settings)) {
            return new Again(requests, Duration.ZERO);
        } else if (response.status() >= 500 && response.status() < 600 && gets < 2) {
            return new Again(requests, RETRY_DELAY);
        } else if (Requests.isDocument(entry, response.status(), response.headers(), settings)) {
            return document(entry, requests, response, body);
        }
        return digest(entry, requests, head, response, body);
    }

    private Outcome document(Entry entry, int requests, Response response, byte[] body) {
        DocumentReader reader = tools.reader();
        if (reader == null) return new NeedsReader();
        DocumentReader.Text text =
                response.truncated() ? DocumentReader.Text.unread("It is larger than 30 MB.") : reader.read(body);
        DocumentFacts facts = DocumentFacts.of(entry.url(), response.headers(), text, waves.records()::keep);
        return new Done(Visit.answered(entry, requests, false, response, Visit.Content.NONE.with(facts), now()));
    }

    private Visit.Content rendered(Url url, Response response, byte[] body, Visit.Content raw) {
        Renderer renderer = tools.renderer();
        Snapshot snapshot = renderer == null
                ? Snapshot.failed("Rendering it kept crashing the crawler.")
                : renderer.render(new Renderer.Job(
                        url,
                        new Exchange.Answered(response, body),
                        settings.conduct(),
                        manners.headers(url, "").getOrDefault("User-Agent", ""),
                        new PageNetwork(fetcher, identity, waves, standing)));
        return Renderings.apply(url, response, raw, snapshot, settings.analysis(), waves.records()::keep);
    }

    private Done digest(Entry entry, int requests, boolean head, Response response, byte[] body) {
        Visit.Content content;
        try {
            content = head ? Visit.Content.NONE : Contents.of(entry, response, body, settings);
        } catch (RuntimeException | StackOverflowError e) {
            return giveUp(
                    entry, "The answer could not be parsed (" + e.getClass().getSimpleName() + ").");
        }
        PageFacts facts = content.facts();
        if (entry.kind() == Entry.Kind.PAGE && facts != null) {
            waves.records().putEvidence(requireNonNull(content.hash()), body);
            // Running a firewall's challenge would be a way round it.
            if (settings.stages().render() && facts.botWall() == null)
                content = rendered(entry.url(), response, body, content);
        }
        return new Done(Visit.answered(entry, requests, head, response, content, now()));
    }

    private boolean isOnSite(Entry entry) {
        return entry.url().isSameSite(standing.home());
    }

    private Instant now() {
        return fetcher.leases().time().instant();
    }
}
