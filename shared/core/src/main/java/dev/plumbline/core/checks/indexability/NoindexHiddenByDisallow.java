package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class NoindexHiddenByDisallow extends Check {

    public NoindexHiddenByDisallow() {
        super(about("noindex-hidden-by-disallow", Category.INDEXABILITY, Severity.WARNING)
                .title("noindex that Googlebot is not allowed to read")
                .why(
                        "Googlebot may not fetch the page, so it never sees the noindex and can still list the bare address.")
                .fix("Allow the page in robots.txt until it has left the index.")
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void page(Page page, Findings findings) {
        Rule rule = page.site().googlebot(page.url()).rule();
        if (rule != null
                && rule.type() == Rule.Type.DISALLOW
                && page.facts().robots().find("googlebot", "noindex").isPresent())
            findings.add(page.url(), "It is noindex, and " + rule.cited() + " of robots.txt closes it to Googlebot.");
    }
}
