package dev.plumbline.core.checks.social;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class TwitterCardMissing extends Check {

    public TwitterCardMissing() {
        super(about("twitter-card-missing", Category.SOCIAL, Severity.NOTICE)
                .title("Pages with no preview tags at all")
                .why("X shows a bare link for a page with neither a card nor Open Graph tags.")
                .fix("Add Open Graph tags, which X reads too, or a twitter:card.")
                .onIndexablePages()
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (!page.facts().social().openGraph() && page.facts().social().twitterCard() == null && !Forwarders.is(page))
            findings.add(page.url(), "There is no twitter:card and no Open Graph tag.");
    }
}
