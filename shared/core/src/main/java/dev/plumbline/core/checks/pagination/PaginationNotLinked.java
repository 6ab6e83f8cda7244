package dev.plumbline.core.checks.pagination;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.LinkedHashMap;
import java.util.Map;

@AutoService(Check.class)
public final class PaginationNotLinked extends Check {
    private final Map<Address, Address> unlinkedNext = new LinkedHashMap<>();

    public PaginationNotLinked() {
        super(about("pagination-not-linked", Category.PAGINATION, Severity.WARNING)
                .title("Next pages without a link")
                .why(
                        "Google does not use rel=next, so without an ordinary link it may never find the rest of the listing.")
                .fix("Add an <a href> to the next page, also where a button or scrolling loads more.")
                .needs(Needs.WHOLE_PAGE, Needs.CONTENT_IN_HTML));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Relation next : page.facts().relations(Relation.Kind.NEXT)) {
            Url target = next.target();
            if (target == null || !page.site().contains(target) || Canonicals.same(target, page.url())) continue;
            if (page.facts().links().stream()
                    .noneMatch(link -> link.target().asPage().equals(target.asPage()))) {
                unlinkedNext.put(page.address(), page.site().address(target));
            }
        }
    }

    @Override
    public void site(Site site, Findings findings) {
        unlinkedNext.forEach((page, next) -> {
            if (!next.isBroken() && site.graph().inlinks(next.end()) == 0) {
                findings.add(page.url(), "It names " + next + " as rel=next, but no page that was read links there.");
            }
        });
    }
}
