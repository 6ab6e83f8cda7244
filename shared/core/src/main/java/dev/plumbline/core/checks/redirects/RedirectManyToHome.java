package dev.plumbline.core.checks.redirects;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Site;
import java.util.List;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class RedirectManyToHome extends Check {
    private static final Pattern NO_CONTENT_OF_ITS_OWN = Pattern.compile(
            "/(?:(?:index|default|home)(?:\\.\\w+|/)?|(?:go|r|l|s|c|ref|promo|campaign)/.*)?",
            Pattern.CASE_INSENSITIVE);

    private final Threshold paths = threshold("paths", 5);

    public RedirectManyToHome() {
        super(about("redirect-many-to-home", Category.REDIRECTS, Severity.WARNING)
                .title("Many addresses redirect to the home page")
                .why(
                        "Visitors do not get what they came for, and search engines treat such redirects as missing pages.")
                .fix("Redirect each address to its closest replacement, or answer 404 or 410 if there is none."));
    }

    @Override
    public void site(Site site, Findings findings) {
        List<Address> toHome = FirstHops.of(site).stream()
                .filter(first -> first.end().url().equals(site.home())
                        && !first.redirects().isDeliberate())
                .filter(first ->
                        !NO_CONTENT_OF_ITS_OWN.matcher(first.url().path()).matches())
                .filter(first -> !Redirects.isLocaleRoot(first.url())
                        && !first.redirects().addsTracking())
                .toList();
        long distinct =
                toHome.stream().map(first -> first.url().path()).distinct().count();
        if (distinct < paths.value()) return;
        for (Address first : toHome) {
            findings.add(first.url(), "It is one of " + distinct + " paths that end at the home page.")
                    .withReferrers();
        }
    }
}
