package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class CanonicalAllToHome extends Check {
    private static final Pattern INDEX_FILE = Pattern.compile("(?:index|default)\\.\\w+$");

    private final Threshold pages = threshold("pages", 3);

    public CanonicalAllToHome() {
        super(about("canonical-all-to-home", Category.CANONICAL, Severity.ERROR)
                .title("Different pages name the home page as canonical")
                .why(
                        "Each of them asks to be left out of search in favour of the home page. Usually a layout has one fixed canonical.")
                .fix("Make the layout write each page's own address.")
                .yieldsTo("pagination-canonical-to-first"));
    }

    @Override
    public void site(Site site, Findings findings) {
        Address home = site.address(site.home());
        Url root = site.home().at("/");
        List<Address> others = site.pages().stream()
                .filter(page -> Optional.ofNullable(page.canonicalElsewhere())
                        .filter(named ->
                                site.contains(named) && named.pathAndQuery().equals("/"))
                        .isPresent())
                .filter(page -> !page.isAppShell()
                        && !INDEX_FILE
                                .matcher(page.url().path())
                                .replaceFirst("")
                                .equals("/"))
                .filter(page -> !home.url().equals(root)
                        || !home.isPage()
                        || page.summary().mainHash() != home.summary().mainHash())
                .toList();
        if (others.stream()
                        .mapToLong(page -> page.summary().mainHash())
                        .distinct()
                        .count()
                < pages.value()) return;
        for (Address page : others)
            findings.add(page.url(), "Its canonical is the home page, although its text is its own.");
    }
}
