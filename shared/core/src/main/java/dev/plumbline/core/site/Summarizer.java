package dev.plumbline.core.site;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.extract.BotWall;
import dev.plumbline.core.extract.Headings;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.extract.Load;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.extract.Refresh;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Boils a visit down to its {@link Address}. Values that many addresses have in common are kept once. */
final class Summarizer {
    private static final Pattern APP_SCHEME = Pattern.compile("(?i)(?!https?:)[a-z][a-z0-9+-]*:");

    private final Site site;
    private final Map<String, String> sharedTexts = new HashMap<>();
    private final Map<List<String>, List<String>> sharedDirectives = new HashMap<>();

    Summarizer(Site site) {
        this.site = site;
    }

    void fill(Address address, Visit visit) {
        address.kind = visit.entry().kind();
        address.failure = visit.failure();
        address.blockedBy = visit.blockedBy();
        if (address.isInternal()) address.googlebot = site.googlebot(address.url());
        Response response = visit.response();
        if (response == null) return;

        PageFacts facts = visit.content().facts();
        BodySample sample = visit.content().sample();
        long declared = response.headers().contentLength();
        boolean readWhole = !visit.headOnly() && !response.truncated() && (facts != null || sample != null);
        address.status = response.status();
        address.millis = response.totalMillis();
        address.bytes = readWhole || facts != null ? response.bodyBytes() : declared;
        address.wireBytes =
                readWhole ? response.wireBytes() : Math.max(declared, visit.headOnly() ? -1 : response.wireBytes());
        address.mediaType = sharedTexts.computeIfAbsent(response.headers().mediaType(), type -> type);
        address.headOnly = visit.headOnly();
        address.truncated = response.truncated();
        address.throttled = response.isThrottled();
        address.setsCookie = response.headers().has("set-cookie");
        address.sample = sample;
        address.location = visit.redirectTarget().orElse(null);
        address.leadsToAnApp = response.isRedirect()
                && APP_SCHEME
                        .matcher(requireNonNullElse(response.headers().first("location"), ""))
                        .lookingAt();
        address.botWall = BotWall.inHeaders(response.headers());
        if (address.botWall == null && facts != null) address.botWall = facts.botWall();
        if (address.botWall == null && sample != null) address.botWall = sample.botWall();
        if (facts != null && address.botWall == null) address.page = summary(address, visit, facts);
    }

    /** Adds the address's edges to the graph. */
    void connect(Address address, Visit visit) {
        if (address.location != null && address.botWall == null) {
            boolean asPage = visit.entry().kind() == Entry.Kind.PAGE;
            address.redirectsTo = asPage ? site.address(address.location) : site.asset(address.location);
            address.redirectsTo.redirectedTo = true;
        }
        PageFacts facts = visit.content().facts();
        if (facts != null && address.page != null) address.edges = edges(facts);
    }

    private int[] edges(PageFacts facts) {
        IntStream.Builder edges = IntStream.builder();
        for (Link link : facts.links()) {
            edges.add((link.followed() ? Reference.FOLLOWED_LINK : Reference.NOFOLLOW_LINK)
                    .edge(site.address(link.target())));
        }
        for (Load load : facts.loads()) {
            if (load.kind() == Load.Kind.FRAME) edges.add(Reference.FRAME.edge(site.address(load.url())));
            else if (load.isCode()) edges.add(Reference.CODE.edge(site.asset(load.url())));
        }
        for (Image image : facts.images()) {
            for (Url source : image.sources()) edges.add(Reference.IMAGE.edge(site.asset(source)));
        }
        for (Relation relation : facts.relations()) {
            if (relation.target() != null) edges.add(Reference.RELATION.edge(site.address(relation.target())));
        }
        Refresh refresh = facts.refresh();
        if (refresh != null) edges.add(Reference.REFRESH.edge(site.address(refresh.target())));
        Url socialImage = facts.social().imageUrl();
        if (socialImage != null) edges.add(Reference.SOCIAL_IMAGE.edge(site.asset(socialImage)));
        return edges.build().toArray();
    }

    private PageSummary summary(Address address, Visit visit, PageFacts facts) {
        Headings.H1 h1 = facts.headings().main();
        Url canonical = Canonicals.of(facts);
        Refresh refresh = facts.refresh();
        return new PageSummary(
                facts.title(),
                facts.description(),
                shared(facts.metadata().lang()),
                h1 == null ? null : h1.text(),
                sharedDirectives.computeIfAbsent(directives(facts), directives -> directives),
                shared(facts.robots()
                        .forSearch("noindex")
                        .map(RobotsDirective::describe)
                        .orElse(null)),
                facts.robots().nofollow(),
                address.url().equals(canonical) ? address.url() : canonical,
                refresh == null ? null : refresh.target(),
                facts.isAppShell(),
                Series.isLater(address.url(), facts),
                facts.text().mainWords(),
                facts.text().mainHash(),
                facts.text().signature(),
                visit.content().hash(),
                facts.extracted().isEmpty() ? Map.of() : facts.extracted());
    }

    private static List<String> directives(PageFacts facts) {
        return facts.robots().all().stream()
                .map(directive -> (directive.agent().equals(RobotsDirective.ALL_BOTS) ? "" : directive.agent() + ": ")
                        + directive.name()
                        + (directive.value() == null ? "" : ":" + directive.value()))
                .distinct()
                .toList();
    }

    private @Nullable String shared(@Nullable String text) {
        return text == null ? null : sharedTexts.computeIfAbsent(text, first -> first);
    }
}
