package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.Objects;

@AutoService(Check.class)
public final class ResourceRedirects extends Check {
    public ResourceRedirects() {
        super(about("resource-redirects", Category.REDIRECTS, Severity.NOTICE)
                .title("Images, scripts and stylesheets that redirect")
                .why("Every page that uses the file waits for an extra round trip.")
                .fix("Refer to the file by its final address.")
                .yieldsTo("image-broken", "script-or-style-broken", "mixed-content"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address asset : site.visited()) {
            Address next = asset.redirectsTo();
            if (next == null || !asset.isInternal() || isHandedOn(asset, next)) continue;
            List<Url> users = site.graph().referrers(asset, way -> way == Reference.IMAGE || way == Reference.CODE);
            if (!users.isEmpty())
                findings.add(asset.url(), "It " + asset.outcome() + ".").sources(users);
        }
    }

    /** Signed addresses and image services cannot be written into a page. */
    private static boolean isHandedOn(Address asset, Address next) {
        boolean permanent = asset.status() == 301 || asset.status() == 308;
        return (!permanent && !next.isInternal())
                || (next.url().query() != null
                        && !Objects.equals(next.url().query(), asset.url().query()));
    }
}
