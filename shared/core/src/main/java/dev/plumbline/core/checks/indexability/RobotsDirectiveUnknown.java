package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.extract.RobotsDirectives;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Set;

@AutoService(Check.class)
public final class RobotsDirectiveUnknown extends Check {
    private static final Set<String> KNOWN = Set.of(
            "all",
            "index",
            "follow",
            "noindex",
            "nofollow",
            "none",
            "archive",
            "noarchive",
            "nocache",
            "snippet",
            "nosnippet",
            "imageindex",
            "noimageindex",
            "notranslate",
            "indexifembedded",
            "max-snippet",
            "max-image-preview",
            "max-video-preview",
            "unavailable_after",
            "noai",
            "noimageai",
            "noodp",
            "noydir",
            "noyaca",
            "nositelinkssearchbox",
            "nopagereadaloud",
            "nosourceinfo",
            "spc");

    public RobotsDirectiveUnknown() {
        super(about("robots-directive-unknown", Category.INDEXABILITY, Severity.NOTICE)
                .title("Robots directives that no crawler knows")
                .why("A misspelt directive does nothing, so a page that should be hidden may be shown.")
                .fix("Correct the spelling, and separate directives with commas."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (RobotsDirective directive : page.facts().robots().all()) {
            boolean ofAVendor = !directive.agent().equals(RobotsDirective.ALL_BOTS)
                    && !RobotsDirectives.SEARCH_BOTS.contains(directive.agent());
            if (!ofAVendor && !KNOWN.contains(directive.name()))
                findings.add(
                        page.url(),
                        directive.describe() + "; the nearest known directive is "
                                + Spelling.nearest(directive.name(), KNOWN) + ".");
        }
    }
}
