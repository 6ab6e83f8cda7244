package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class ContentTypeMismatch extends Check {
    public ContentTypeMismatch() {
        super(about("content-type-mismatch", Category.STATUS, Severity.WARNING)
                .title("Files sent as the wrong type")
                .why(
                        "Browsers and crawlers go by Content-Type: a mislabelled page is shown as source code, and a mislabelled stylesheet or module is refused.")
                .fix("Send the Content-Type that fits the file.")
                .needs(Needs.OWN_SERVER)
                .evenWithoutPages()
                .yieldsTo("image-broken", "script-or-style-broken"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address address : site.visited()) {
            if (!address.isInternal() || address.status() != 200 || address.botWall() != null) continue;
            String fault = fault(site, address);
            if (fault != null) findings.add(address.url(), fault).withReferrers();
        }
    }

    private static @Nullable String fault(Site site, Address address) {
        String type = address.mediaType();
        BodySample sample = address.sample();
        if (type.isEmpty()) return address.headOnly() ? null : "It is sent without a Content-Type.";
        if (type.equals("text/html") && site.graph().isReferred(address, way -> way == Reference.CODE)) {
            if (sample == null || sample.family() == BodySample.Family.EMPTY) return null;
            return sample.html()
                    ? "It is loaded as a script or a stylesheet, but an HTML page is sent."
                    : "It is a script or a stylesheet, but is sent as text/html.";
        }
        if (sample == null) return null;
        if (sample.html() && !type.contains("html") && !type.contains("xml") && !isSourceListing(address.url())) {
            return "It is HTML, but is sent as " + type + ".";
        }
        return sample.family().isImage() && sample.family() != BodySample.Family.SVG && type.startsWith("text/")
                ? "It is an image, but is sent as " + type + "."
                : null;
    }

    /** Markup in a text file is meant to be read as text. */
    private static boolean isSourceListing(Url url) {
        return Stream.of(".txt", ".md", ".vue", ".svelte").anyMatch(url.path()::endsWith);
    }
}
