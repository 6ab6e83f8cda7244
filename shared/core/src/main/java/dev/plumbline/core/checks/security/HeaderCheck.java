package dev.plumbline.core.checks.security;

import dev.plumbline.core.checks.About;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A header that a server sets for a whole host, so its absence is reported once, and only if no page has it. */
abstract class HeaderCheck extends Check {
    private final String evidence;
    private final Map<Url, Boolean> protectedByOrigin = new LinkedHashMap<>();

    HeaderCheck(About about, String evidence) {
        super(about.needs(Needs.PUBLIC_SERVER));
        this.evidence = evidence;
    }

    abstract boolean isProtected(Page page);

    @Override
    public void page(Page page, Findings findings) {
        protectedByOrigin.compute(page.url().at("/"), (_, known) -> Boolean.TRUE.equals(known) || isProtected(page));
    }

    @Override
    public void site(Site site, Findings findings) {
        Set<String> hosts = new HashSet<>();
        protectedByOrigin.forEach((root, isProtected) -> {
            if (!isProtected && hosts.add(root.host()))
                findings.add(root, evidence).siteWide();
        });
    }
}
