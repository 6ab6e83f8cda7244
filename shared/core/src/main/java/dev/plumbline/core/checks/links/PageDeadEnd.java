package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.extract.Load;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class PageDeadEnd extends Check {
    public PageDeadEnd() {
        super(about("page-dead-end", Category.LINKS, Severity.NOTICE)
                .title("Pages that link to nothing else on the site")
                .why("A visitor who arrives from a search has nowhere to go but back.")
                .fix("Add the site's navigation, or links to related pages.")
                .onIndexablePages()
                .needs(Needs.WHOLE_PAGE, Needs.CONTENT_IN_HTML)
                .yieldsTo("empty-html", "soft-404"));
    }

    @Override
    public void page(Page page, Findings findings) {
        PageFacts facts = page.facts();
        Stream<Url> ways = Stream.concat(
                facts.links().stream().map(Link::target),
                facts.loads().stream()
                        .filter(load -> load.kind() == Load.Kind.FRAME)
                        .map(Load::url));
        if (facts.refresh() == null
                && ways.noneMatch(to -> page.site().contains(to) && !to.asPage().equals(page.url()))) {
            findings.add(page.url(), "It has no link to another address on the site.");
        }
    }
}
