package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.LocalHosts;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class LinkExternalUnverifiable extends Check {
    public LinkExternalUnverifiable() {
        super(about("link-external-unverifiable", Category.LINKS, Severity.NOTICE)
                .title("Links to other sites that we could not confirm")
                .why("The other site turned our crawler away or did not answer. Such links usually work for people.")
                .fix("Open them in a browser to be sure.")
                .needs(Needs.EXTERNAL)
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address target : site.visited()) {
            if (target.isInternal()
                    || LocalHosts.names(target.url())
                    || !site.graph().isLinked(target)) continue;
            String doubt = doubt(target.redirects());
            if (doubt != null)
                findings.add(target.url(), doubt).sources(site.graph().referrers(target, Reference::isAnchor));
        }
    }

    private static @Nullable String doubt(Redirects redirects) {
        Address end = redirects.end();
        if (redirects.loops()) return "Its redirects never end for a client without cookies.";
        if (end.botWall() != null) return "The answer shows " + end.botWall() + ".";
        return !end.isGone() && (end.failure() != null || end.status() >= 400) ? "It " + end.outcome() + "." : null;
    }
}
