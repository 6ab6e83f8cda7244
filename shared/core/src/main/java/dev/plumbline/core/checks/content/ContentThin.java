package dev.plumbline.core.checks.content;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Redirects;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class ContentThin extends Check {
    private static final Pattern SHORT_BY_NATURE = Pattern.compile(
            "(?i)/(contact|contacto|kontakt|imprint|impressum|search|gallery|thank-you|thanks)(-us)?(/|\\.html?)?$");
    private final Threshold words = threshold("words", 100);

    public ContentThin() {
        super(about("content-thin", Category.CONTENT, Severity.NOTICE)
                .title("Pages with little text")
                .why(
                        "There is no minimum, but a page with few words answers few searches and gives AI answers little to cite.")
                .fix("Add what a visitor came for, or merge the page into another.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML)
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html", "soft-404"));
    }

    @Override
    public void page(Page page, Findings findings) {
        int count = page.facts().text().mainWords();
        if (count >= words.value() || page.facts().markup().interactive() || Forwarders.is(page)) return;
        if (!SHORT_BY_NATURE.matcher(page.url().path()).find() && !Redirects.isPersonal(page.url()))
            findings.add(page.url(), "The main content has " + Words.count(count, "word") + ".");
    }
}
