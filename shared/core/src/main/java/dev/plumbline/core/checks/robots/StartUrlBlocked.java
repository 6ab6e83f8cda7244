package dev.plumbline.core.checks.robots;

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
public final class StartUrlBlocked extends Check {

    public StartUrlBlocked() {
        super(about("start-url-blocked", Category.ROBOTS_TXT, Severity.ERROR)
                .title("robots.txt closes the start page to our crawler")
                .why("We obey robots.txt, so no page could be audited.")
                .fix("Add \"User-agent: PlumblineBot\" and \"Allow: /\" to robots.txt, and audit again.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        Address start = site.address(site.settings().startUrl()).end();
        Rule rule = start.blockedBy() == null ? null : start.blockedBy().rule();
        if (rule == null) return;
        boolean searchToo = !site.googlebot(start.url()).allowed()
                || !site.verdict(start.url(), "Bingbot").allowed();
        findings.add(
                        start.url(),
                        "In robots.txt, " + rule.cited() + " disallows it. "
                                + (searchToo
                                        ? "Search engines are shut out too."
                                        : "Googlebot and Bingbot may still read it."))
                .siteWide();
    }
}
