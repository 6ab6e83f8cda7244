package dev.plumbline.core.checks.performance;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;

@AutoService(Check.class)
public final class TextUncompressed extends Check {
    private final Threshold bytes = threshold("bytes", 2048);

    public TextUncompressed() {
        super(about("text-uncompressed", Category.PERFORMANCE, Severity.WARNING)
                .title("Text sent without compression")
                .why(
                        "HTML, CSS and JavaScript shrink to a fraction with gzip or Brotli, so visitors wait for bytes that need not be sent.")
                .fix("Turn on compression for text types in the server or CDN.")
                .needs(Needs.OWN_SERVER));
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        Response response = visit.response();
        if (response == null
                || visit.headOnly()
                || !address.isInternal()
                || address.status() != 200
                || address.botWall() != null) return;
        String type = address.mediaType();
        boolean code = address.kind() == Entry.Kind.CODE && (type.equals("text/css") || type.contains("javascript"));
        if (!visit.isPage() && !code) return;
        String encoding = requireNonNullElse(response.headers().first("content-encoding"), "identity");
        if (encoding.equalsIgnoreCase("identity") && Math.max(address.bytes(), response.bodyBytes()) > bytes.value()) {
            findings.add(
                    address.url(),
                    "It is sent as " + type + " with no Content-Encoding, although we offered gzip and br.");
        }
    }
}
