package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.url.Url;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Parses a page. */
public final class PageExtractor {
    private PageExtractor() {}

    public static PageFacts extract(Url url, Response response, byte[] html, Analysis analysis) {
        Document document = Jsoup.parse(new String(html, UTF_8));
        return new PageFacts(
                document.title(),
                new Outlinks(
                        targets(url, document, "a", "href"),
                        targets(url, document, "img", "src"),
                        List.of(),
                        targets(url, document, "script", "src")));
    }

    private static List<Url> targets(Url url, Document document, String tag, String attribute) {
        return document.getElementsByTag(tag).eachAttr(attribute).stream()
                .flatMap(href -> url.resolve(href).stream())
                .map(Url::withoutFragment)
                .distinct()
                .toList();
    }
}
