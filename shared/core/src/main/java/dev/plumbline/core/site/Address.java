package dev.plumbline.core.site;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An address that was requested or referred to, and what is known of it. There is one instance for each. */
public final class Address {
    private static final Set<Integer> NOT_A_FAULT = Set.of(401, 402, 403, 407);
    private static final Set<Failure.Kind> OUR_FAILURES =
            EnumSet.of(Failure.Kind.REFUSED_ADDRESS, Failure.Kind.UNPROCESSABLE, Failure.Kind.DNS_ERROR);
    private static final int[] NO_EDGES = {};

    private final int id;
    private final Url url;
    private final boolean internal;

    Entry.@Nullable Kind kind;
    int status;
    int millis;
    long bytes = -1;
    long wireBytes = -1;
    String mediaType = "";
    boolean headOnly;
    boolean truncated;
    boolean throttled;
    boolean setsCookie;
    boolean failureInDoubt;

    @Nullable
    Failure failure;

    @Nullable
    Verdict blockedBy;

    @Nullable
    String botWall;

    @Nullable
    BodySample sample;

    @Nullable
    PageSummary page;

    Verdict googlebot = Verdict.NO_RULE;

    @Nullable
    Url location;

    @Nullable
    Address redirectsTo;

    boolean redirectedTo;
    boolean leadsToAnApp;

    @Nullable
    Url listedIn;

    boolean listed;
    int[] edges = NO_EDGES;

    Address(int id, Url url, boolean internal) {
        this.id = id;
        this.url = url;
        this.internal = internal;
    }

    /** Small and dense, so that it can index an array. */
    public int id() {
        return id;
    }

    public Url url() {
        return url;
    }

    public boolean isInternal() {
        return internal;
    }

    /** Why it was visited; null if it never was, in which case nothing is known of it. */
    public Entry.@Nullable Kind kind() {
        return kind;
    }

    /** 0 if there was no answer. */
    public int status() {
        return status;
    }

    public boolean isSuccess() {
        return status >= 200 && status < 300 && botWall == null;
    }

    public int millis() {
        return millis;
    }

    /** Of the body after decoding if all of it was read, else its Content-Length, else -1. */
    public long bytes() {
        return bytes;
    }

    /** As transferred: the Content-Length, else as much as was read, else -1. */
    public long wireBytes() {
        return wireBytes;
    }

    public String mediaType() {
        return mediaType;
    }

    /** Whether only a HEAD was sent, whose size and encoding prove nothing. */
    public boolean headOnly() {
        return headOnly;
    }

    public @Nullable Failure failure() {
        return failure;
    }

    /** Set if robots.txt kept our own crawler out. */
    public @Nullable Verdict blockedBy() {
        return blockedBy;
    }

    /** The evidence that the answer was a firewall's challenge. */
    public @Nullable String botWall() {
        return botWall;
    }

    public @Nullable BodySample sample() {
        return sample;
    }

    /** Null unless it is a page that was read. */
    public @Nullable PageSummary page() {
        return page;
    }

    /** Of an address that is known to be a page. */
    public PageSummary summary() {
        return requireNonNull(page);
    }

    public boolean isPage() {
        return page != null;
    }

    public boolean isTruncated() {
        return truncated;
    }

    public boolean isAppShell() {
        return page != null && page.appShell();
    }

    public boolean isThrottled() {
        return throttled;
    }

    public boolean setsCookie() {
        return setsCookie;
    }

    /** It was requested, but the outcome describes our crawler or our network and not the address. */
    public boolean isUnmeasured() {
        return throttled
                || botWall != null
                || (failure != null && (failureInDoubt || OUR_FAILURES.contains(failure.kind())));
    }

    /** A 4xx that is not a refusal of our crawler, a 5xx, or no answer. Redirects are not followed: see {@link #end}. */
    public boolean isBroken() {
        if (isUnmeasured()) return false;
        return failure != null || (status >= 400 && status < 600 && !NOT_A_FAULT.contains(status));
    }

    /** Broken beyond doubt, for another site's address: other statuses and failures are how sites turn crawlers away. */
    public boolean isGone() {
        if (failure != null) return failure.kind() == Failure.Kind.UNKNOWN_HOST && !failureInDoubt;
        return !isUnmeasured() && (status == 404 || status == 410 || (status >= 500 && status < 600));
    }

    /** Whether it redirects to a scheme such as {@code mailto:}, which no crawler follows. */
    public boolean leadsToAnApp() {
        return leadsToAnApp;
    }

    public boolean isRedirect() {
        return botWall == null && (status == 301 || status == 302 || status == 303 || status == 307 || status == 308);
    }

    public @Nullable Address redirectsTo() {
        return redirectsTo;
    }

    public boolean isRedirectTarget() {
        return redirectedTo;
    }

    /** Its redirects, hop by hop. */
    public Redirects redirects() {
        return Redirects.from(this);
    }

    /** Where its redirects end; itself if it has none. */
    public Address end() {
        return redirectsTo == null ? this : redirects().end();
    }

    /** Whether a sitemap lists it, or it is an HTML file of the audited folder. */
    public boolean isListed() {
        return listed;
    }

    /** The first sitemap file that lists it. */
    public @Nullable Url listedIn() {
        return listedIn;
    }

    /** The page's valid canonical, if that is another address. */
    public @Nullable Url canonicalElsewhere() {
        Url canonical = page == null ? null : page.canonical();
        return canonical == null || Canonicals.same(canonical, url) ? null : canonical;
    }

    public boolean isIndexable() {
        return page != null
                && status == 200
                && page.noindex() == null
                && googlebot.allowed()
                && canonicalElsewhere() == null;
    }

    /** Why search engines are told to leave it out, such as "is noindex (…)"; empty if they are not, or it is unknown. */
    public Optional<String> exclusion() {
        Rule rule = googlebot.rule();
        if (!googlebot.allowed() && rule != null) {
            return Optional.of(
                    "is disallowed for Googlebot by line " + rule.line() + " of robots.txt (" + rule.text() + ")");
        }
        if (page != null && page.noindex() != null) return Optional.of("is noindex (" + page.noindex() + ")");
        return Optional.empty();
    }

    /** As {@link #exclusion}, or that it names another address as its canonical. */
    public Optional<String> whyNotIndexable() {
        return exclusion()
                .or(() ->
                        Optional.ofNullable(canonicalElsewhere()).map(other -> "names " + other + " as its canonical"));
    }

    /** What came of requesting it, to follow a subject: "answers 404", or "gave no answer (…)". */
    public String outcome() {
        if (failure != null) return "gave no answer (" + failure.message().replaceFirst("\\.$", "") + ")";
        if (status == 0) return blockedBy == null ? "was not requested" : "is closed to us by robots.txt";
        return "answers " + status + (location == null ? "" : " and leads to " + location);
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
