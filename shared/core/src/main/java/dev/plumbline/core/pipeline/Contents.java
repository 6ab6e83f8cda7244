package dev.plumbline.core.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.extract.PageExtractor;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.sitemap.SitemapParser;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Hands a body to the parser that its entry calls for. */
final class Contents {

    private Contents() {}

    /**
     * Its length and two checksums, which the processor computes many times faster than a digest. Names are compared
     * within one audit only, so a site that forges a collision confuses nothing but its own report.
     */
    static String nameOf(byte[] evidence) {
        HexFormat hex = HexFormat.of();
        StringBuilder name = new StringBuilder();
        for (Checksum checksum : List.of(new CRC32C(), new CRC32())) {
            checksum.update(evidence, 0, evidence.length);
            name.append(hex.toHexDigits((int) checksum.getValue()));
        }
        return name + hex.toHexDigits(evidence.length);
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
