package dev.plumbline.core.checks.social;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Social;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class OgIncomplete extends Check {

    public OgIncomplete() {
        super(about("og-incomplete", Category.SOCIAL, Severity.NOTICE)
                .title("Pages without a link preview")
                .why("A shared link appears without a chosen title or picture. Ranking is not affected.")
                .fix("Add og:title and og:image meta elements.")
                .onIndexablePages()
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        Social social = page.facts().social();
        if (Forwarders.is(page) || (social.title() != null && social.image() != null)) return;
        findings.add(
                page.url(),
                "There is no "
                        + (social.title() != null
                                ? "og:image"
                                : social.image() != null ? "og:title" : "og:title and no og:image")
                        + ".");
    }
}
