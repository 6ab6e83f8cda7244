package dev.plumbline.core.extract;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.url.Url;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** Parses a page once, walks it once, and puts together what the collectors found. */
public final class PageExtractor {
    /** A longer page that holds a firewall's mark is one that talks about it, or has a captcha in a form. */
    private static final int MOST_WORDS_OF_A_CHALLENGE = 150;

    private PageExtractor() {}

    public static PageFacts extract(Url url, Response response, byte[] html, Analysis analysis) {
        Headers headers = response.headers();
        HtmlSource source = new HtmlSource(headers, html);
        Document document = source.parse();
        Walk walk = Walk.over(document);
        BaseUrl base = BaseUrl.of(url, walk.bases);
        Metadata metadata = walk.meta.metadata();
        List<Link> links = walk.links.links(base.url());
        TextFacts text = TextMeasures.of(walk.text, metadata, walk.markup.hasClientTemplates());
        return new PageFacts(
                metadata,
                walk.meta.robots(headers),
                walk.relations.relations(headers, url, base.url()),
                walk.meta.refresh(headers, url, base.url()),
                links,
                walk.links.badLinks(base.url(), links),
                walk.markup.anchors(),
                walk.images.images(base.url()),
                walk.loads.loads(base.url()),
                walk.forms.forms(url, base.url()),
                walk.headings.headings(),
                text,
                walk.markup.markup(document, source, base, walk.meta.displaced() || walk.relations.displaced()),
                walk.meta.social(base.url()),
                walk.structuredData.structuredData(walk.text),
                botWall(headers, html, text),
                Extractors.apply(analysis.extractors(), document, source));
    }

    private static @Nullable String botWall(Headers headers, byte[] html, TextFacts text) {
        String header = BotWall.inHeaders(headers);
        return header != null || text.words() > MOST_WORDS_OF_A_CHALLENGE ? header : BotWall.inBody(html);
    }
}
