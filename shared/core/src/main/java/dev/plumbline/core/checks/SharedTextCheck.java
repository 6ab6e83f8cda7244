package dev.plumbline.core.checks;

import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check for a text that several pages have in common. */
public abstract class SharedTextCheck extends Check {
    private final Duplicates duplicates = new Duplicates();

    protected SharedTextCheck(About about) {
        super(about.yieldsTo("content-exact-duplicate", "url-variant-duplicate", "soft-404"));
    }

    protected abstract @Nullable String textOf(PageSummary page);

    @Override
    public final void page(Page page, Findings findings) {
        duplicates.note(page);
    }

    @Override
    public final void site(Site site, Findings findings) {
        for (List<Address> group : duplicates.groups(site, this::textOf)) {
            String evidence = group.size() + " pages have "
                    + Words.quote(String.valueOf(textOf(group.getFirst().summary()))) + ".";
            group.forEach(page -> findings.add(page.url(), evidence));
        }
    }
}
