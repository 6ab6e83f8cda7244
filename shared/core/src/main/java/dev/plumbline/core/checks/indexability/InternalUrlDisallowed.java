package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class InternalUrlDisallowed extends Check {

    public InternalUrlDisallowed() {
        super(about("internal-url-disallowed", Category.INDEXABILITY, Severity.NOTICE)
                .title("Linked pages that Googlebot may not fetch")
                .why(
                        "That is normal for a cart, a search or an admin area. Any other page here is missing from search.")
                .fix("If the page should be found, narrow the rule in robots.txt.")
                .needs(Needs.ROBOTS_TXT)
                .yieldsTo("noindex-hidden-by-disallow"));
    }

    @Override
    public void site(Site site, Findings findings) {
        // With the start page closed, robots-blocks-search has said it all.
        if (!site.googlebot(site.home()).allowed()) return;
        for (Address target : site.addresses()) {
            Rule rule = target.isInternal() ? site.googlebot(target.url()).rule() : null;
            if (rule != null
                    && rule.type() == Rule.Type.DISALLOW
                    && site.graph().isLinked(target))
                findings.add(target.url(), "In robots.txt, " + rule.cited() + " closes it to Googlebot.")
                        .withReferrers();
        }
    }
}
