package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class RenderResourceDisallowed extends Check {
    private static final Pattern MEASURES =
            Pattern.compile("(?i)analytics|tracking|tracker|gtag|gtm\\.|matomo|piwik|pixel|beacon|/ads?[/.]|/cdn-cgi/");

    public RenderResourceDisallowed() {
        super(about("render-resource-disallowed", Category.INDEXABILITY, Severity.WARNING)
                .title("Scripts and stylesheets that Googlebot may not fetch")
                .why("Google renders the page without them, and may see it empty or unfit for phones.")
                .fix("Allow the file in robots.txt.")
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address file : site.addresses()) {
            Rule rule = site.googlebot(file.url()).rule();
            if (rule == null
                    || rule.type() == Rule.Type.ALLOW
                    || MEASURES.matcher(file.url().path()).find()) continue;
            List<Url> pages = site.graph().referrers(file, way -> way == Reference.CODE).stream()
                    .filter(page -> site.address(page).isIndexable())
                    .toList();
            if (!pages.isEmpty())
                findings.add(file.url(), "In robots.txt, " + rule.cited() + " closes it to Googlebot.")
                        .sources(pages);
        }
    }
}
