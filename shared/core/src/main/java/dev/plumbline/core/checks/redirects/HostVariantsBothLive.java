package dev.plumbline.core.checks.redirects;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.util.List;

@AutoService(Check.class)
public final class HostVariantsBothLive extends Check {
    private final Threshold similarity = threshold("similarity", 0.9);

    public HostVariantsBothLive() {
        super(about("host-variants-both-live", Category.REDIRECTS, Severity.WARNING)
                .title("The site answers both with and without www")
                .why("Search engines see two copies, and links to the site are split between them.")
                .fix("Choose one host, and redirect the other to it with a 301.")
                .needs(Needs.PUBLIC_SERVER));
    }

    @Override
    public void site(Site site, Findings findings) {
        List<Address> hops = site.probe(Entry.Kind.HOST_PROBE);
        if (hops.isEmpty() || hops.getLast().isUnmeasured() || hops.getLast().blockedBy() != null) {
            findings.notChecked("The home page was not read under another form of its host.");
            return;
        }
        Address twin = hops.getLast();
        PageSummary copy = twin.page();
        PageSummary home = site.address(site.home()).page();
        if (copy == null
                || home == null
                || !twin.isInternal()
                || twin.url().host().equals(site.home().host())) return;
        Url named = copy.canonical();
        if (named != null && Canonicals.same(named, requireNonNullElse(home.canonical(), site.home()))) return;
        if (named == null && twin.url().equals(home.canonical())) return;
        if (copy.mainHash() == home.mainHash() || copy.signature().similarity(home.signature()) >= similarity.value()) {
            findings.add(
                            twin.url(),
                            "It answers 200 with the content of " + site.home() + ", and no canonical joins the two.")
                    .siteWide();
        }
    }
}
