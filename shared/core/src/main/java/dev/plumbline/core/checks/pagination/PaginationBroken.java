package dev.plumbline.core.checks.pagination;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Cycles;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@AutoService(Check.class)
public final class PaginationBroken extends Check {
    private record Step(Url from, Address to, String rel) {}

    private final List<Step> steps = new ArrayList<>();
    private final Map<Address, Address> next = new LinkedHashMap<>();

    public PaginationBroken() {
        super(about("pagination-broken", Category.PAGINATION, Severity.WARNING)
                .title("Next and previous pages that do not work")
                .why(
                        "Crawlers and browsers that follow the sequence hit an error, a detour or a circle before they have seen all of it.")
                .fix("Name the real neighbouring pages, and leave rel=next off the last one.")
                .yieldsTo("link-internal-broken", "redirect-broken", "redirect-loop"));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Relation relation : page.facts().relations()) {
            Url target = relation.target();
            boolean forward = relation.kind() == Relation.Kind.NEXT;
            if (target == null
                    || !(forward || relation.kind() == Relation.Kind.PREV)
                    || !page.site().contains(target)) continue;
            Address to = page.site().address(target);
            if (to.status() != 200) steps.add(new Step(page.url(), to, forward ? "next" : "prev"));
            // "#part-2" moves within the page.
            if (forward && !relation.href().contains("#")) next.putIfAbsent(page.address(), to);
        }
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Step step : steps) {
            if (step.to().isBroken() || step.to().isRedirect()) {
                findings.add(
                                step.to().url(),
                                "It is named by rel=" + step.rel() + ", and "
                                        + step.to().outcome() + ".")
                        .source(step.from());
            }
        }
        for (List<Address> cycle : Cycles.among(next.keySet(), next::get)) {
            Address last = cycle.getLast();
            findings.add(
                    last.url(),
                    cycle.size() == 1
                            ? "Its rel=next names the page itself."
                            : "Its rel=next leads back to " + cycle.getFirst() + ".");
        }
    }
}
