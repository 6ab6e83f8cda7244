package dev.plumbline.core.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.extract.Headings;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.extract.PageExtractor;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Visit;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a browser's snapshot beside what the HTML said. */
public final class Renderings {
    private static final int MOST_LINKS_LISTED = 100;

    private Renderings() {}

    /** {@code keep} stores evidence and names it. */
    public static Visit.Content apply(
            Url url,
            Response response,
            Visit.Content content,
            Snapshot snapshot,
            Analysis analysis,
            Function<byte[], String> keep) {
        PageFacts raw = requireNonNull(content.facts());
        Rendering.Version before = version(content.hash(), raw);
        if (snapshot.problem() != null)
            return content.with(
                    raw,
                    new Rendering(
                            url,
                            snapshot.problem(),
                            before,
                            null,
                            false,
                            0,
                            0,
                            0,
                            List.of(),
                            null,
                            List.of(),
                            List.of(),
                            null,
                            null));

        // The mark outranks the encoding that the page declares, which was the file's.
        byte[] html = ("\uFEFF" + snapshot.html()).getBytes(UTF_8);
        PageFacts rendered = PageExtractor.extract(url, response, html, analysis);
        Set<Url> inHtml = siteLinks(url, raw).collect(toSet());
        List<Url> links = siteLinks(url, rendered).toList();
        List<Url> added = links.stream().filter(link -> !inHtml.contains(link)).toList();
        return content.with(
                seen(raw, rendered),
                new Rendering(
                        url,
                        null,
                        before,
                        version(keep.apply(html), rendered),
                        snapshot.settled(),
                        snapshot.withheld(),
                        links.size(),
                        added.size(),
                        added.stream().limit(MOST_LINKS_LISTED).toList(),
                        raw.refresh() == null ? snapshot.navigatedTo() : null,
                        snapshot.errors(),
                        snapshot.images(),
                        snapshot.vitals(),
                        snapshot.screenshot().length == 0 ? null : keep.apply(snapshot.screenshot())));
    }

    private static Stream<Url> siteLinks(Url page, PageFacts facts) {
        return facts.links().stream()
                .map(link -> link.target().asPage())
                .filter(link -> link.isSameSite(page) && !link.equals(page))
                .distinct();
    }

    private static Rendering.Version version(@Nullable String hash, PageFacts facts) {
        Headings.H1 h1 = facts.headings().main();
        return new Rendering.Version(
                hash,
                facts.title(),
                facts.description(),
                h1 == null ? null : h1.text(),
                Canonicals.of(facts),
                facts.robots().noindex(),
                facts.robots().nofollow(),
                facts.text().mainWords(),
                facts.isAppShell());
    }

    /**
     * What a search engine that renders ends up with. It takes the links of both versions, and never renders a page
     * whose HTML says noindex. What is about the file itself stays as it was.
     */
    private static PageFacts seen(PageFacts raw, PageFacts rendered) {
        Set<Url> kept = rendered.links().stream().map(Link::target).collect(toSet());
        return new PageFacts(
                rendered.metadata(),
                raw.robots().noindex() ? raw.robots() : rendered.robots(),
                rendered.relations().isEmpty() ? raw.relations() : rendered.relations(),
                raw.refresh(),
                Stream.concat(
                                rendered.links().stream(),
                                raw.links().stream().filter(link -> !kept.contains(link.target())))
                        .toList(),
                raw.badLinks(),
                rendered.anchors(),
                raw.isAppShell() ? rendered.images() : raw.images(),
                raw.loads(),
                rendered.forms(),
                rendered.headings(),
                rendered.text(),
                raw.markup().withEmptyMount(raw.isAppShell() ? rendered.markup().emptyMount() : null),
                // Link previews run no scripts.
                raw.social(),
                rendered.structuredData(),
                null,
                rendered.extracted());
    }
}
