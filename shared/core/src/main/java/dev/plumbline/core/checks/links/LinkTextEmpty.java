package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class LinkTextEmpty extends Check {
    public LinkTextEmpty() {
        super(about("link-text-empty", Category.LINKS, Severity.WARNING)
                .title("Links without text")
                .why("Screen readers have nothing to announce, and search engines learn nothing about the target.")
                .fix("Give the link text, an aria-label, or an image with alt text.")
                .needs(Needs.WHOLE_PAGE));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Link link : page.facts().links()) {
            if (!link.unnamed()) continue;
            String target = link.target().equals(page.url())
                    ? "the page itself"
                    : link.target().withoutCredentials().toString();
            findings.add(page.url(), "A link to " + target + " has no accessible name.");
        }
    }
}
