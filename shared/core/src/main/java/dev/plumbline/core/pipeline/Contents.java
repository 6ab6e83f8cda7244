package dev.plumbline.core.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.extract.PageExtractor;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.sitemap.SitemapParser;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;

/** Hands a body to the parser that its entry calls for. */
final class Contents {
    /** 128 bits name a page's evidence well enough, in half the space. */
    private static final int HASH_DIGITS = 32;

    private Contents() {}

    static String nameOf(byte[] evidence) {
        return Hashes.sha256(evidence).substring(0, HASH_DIGITS);
    }

    static boolean mayBePage(Entry entry) {
        return switch (entry.kind()) {
            case PAGE, RECHECK, MISSING_PROBE, PROTOCOL_PROBE, HOST_PROBE -> true;
            default -> false;
        };
    }

    static Visit.Content of(Entry entry, Response response, byte[] body, AuditSettings settings) {
        if (response.isRedirect()) return Visit.Content.NONE;
        if (response.isSuccess() && entry.kind().isSitemap()) {
            return Visit.Content.ofFile(
                    SitemapParser.parse(
                            body, response.truncated(), settings.tier().sitemapBytes()),
                    BodySample.of(body),
                    null);
        }
        if (mayBePage(entry) && isHtml(response, body)) {
            PageFacts facts = entry.kind() == Entry.Kind.RECHECK
                    ? null
                    : PageExtractor.extract(entry.url(), response, body, settings.analysis());
            return Visit.Content.ofPage(nameOf(body), facts);
        }
        if (body.length == 0) return Visit.Content.NONE;
        return Visit.Content.ofFile(
                null, BodySample.of(body), entry.kind() == Entry.Kind.LICENCE ? new String(body, UTF_8) : null);
    }

    /** As in a browser, the bytes decide only when no type is declared. */
    private static boolean isHtml(Response response, byte[] body) {
        if (!response.isSuccess() || response.status() == 204 || response.status() == 205) return false;
        return response.headers().declaresHtml()
                || (response.headers().mediaType().isEmpty()
                        && BodySample.of(body).html());
    }
}
