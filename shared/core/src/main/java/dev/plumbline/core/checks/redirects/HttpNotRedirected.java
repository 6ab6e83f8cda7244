package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.util.List;

@AutoService(Check.class)
public final class HttpNotRedirected extends Check {
    public HttpNotRedirected() {
        super(about("http-not-redirected", Category.REDIRECTS, Severity.ERROR)
                .title("HTTP does not redirect to HTTPS")
                .why("Visitors who type the bare name stay unencrypted, and search engines see two copies of the site.")
                .fix("Answer every HTTP request with a 301 to the same address over HTTPS.")
                .needs(Needs.PUBLIC_SERVER));
    }

    @Override
    public void site(Site site, Findings findings) {
        List<Address> hops = site.probe(Entry.Kind.PROTOCOL_PROBE);
        if (hops.isEmpty() || hops.getLast().isUnmeasured() || hops.getLast().blockedBy() != null) {
            findings.notChecked("The home page was not read over the other protocol.");
            return;
        }
        Address other = hops.getLast();
        Address home = site.address(site.home());
        if (other.status() != 200
                || home.status() != 200
                || other.url().isHttps() == home.url().isHttps()) return;
        Address plain = home.url().isHttps() ? other : home;
        Url canonical = plain.isPage() ? plain.summary().canonical() : null;
        if (canonical != null && canonical.isHttps()) {
            findings.add(plain.url(), "It answers 200, although its canonical names " + canonical + ".")
                    .severity(Severity.WARNING)
                    .siteWide();
        } else {
            findings.add(plain.url(), "It answers 200, and so does the home page over HTTPS.")
                    .siteWide();
        }
    }
}
