package dev.plumbline.core.checks.content;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Duplicates;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import java.util.List;

@AutoService(Check.class)
public final class ContentExactDuplicate extends Check {
    private final Threshold words = threshold("words", 50);
    private final Duplicates duplicates = new Duplicates();

    public ContentExactDuplicate() {
        super(about("content-exact-duplicate", Category.CONTENT, Severity.WARNING)
                .title("Pages with the same content")
                .why("Search engines keep one of them, and links to the others count for less.")
                .fix("Redirect the copies to one address, or name it as their canonical.")
                .yieldsTo("url-variant-duplicate", "soft-404"));
    }

    @Override
    public void page(Page page, Findings findings) {
        duplicates.note(page);
    }

    @Override
    public void site(Site site, Findings findings) {
        for (List<Address> group :
                duplicates.groups(site, page -> page.mainWords() < words.value() ? null : page.mainHash())) {
            String evidence =
                    group.size() + " pages have the same main text as " + group.getFirst() + ", that one included.";
            group.forEach(page -> findings.add(page.url(), evidence));
        }
    }
}
