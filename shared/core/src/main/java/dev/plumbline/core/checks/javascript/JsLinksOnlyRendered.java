package dev.plumbline.core.checks.javascript;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.stage.Rendering;
import dev.plumbline.core.url.Url;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@AutoService(Check.class)
public final class JsLinksOnlyRendered extends Check {
    private final Threshold links = threshold("links", 5);
    private final Threshold share = threshold("share", 0.3);
    private final Map<Url, Rendering> suspects = new LinkedHashMap<>();
    /** How many pages link to each address by script alone. */
    private final Map<Url, Integer> addedBy = new HashMap<>();

    public JsLinksOnlyRendered() {
        super(about("js-links-only-rendered", Category.JAVASCRIPT, Severity.WARNING)
                .title("Links that only scripts add")
                .why("Crawlers that run no scripts do not find the pages behind these links.")
                .fix("Put the links into the HTML that the server sends.")
                .needs(Needs.RENDERING)
                .yieldsTo("js-app-shell", "js-content-only-rendered"));
    }

    @Override
    public void page(Page page, Findings findings) {
        Rendering rendering = page.rendered();
        rendering.linksOnlyRendered().forEach(link -> addedBy.merge(link, 1, Integer::sum));
        if (isMany(rendering.linksOnlyRendered(), rendering)) suspects.put(page.url(), rendering);
    }

    /** A box of recommendations hides nothing, since other pages' HTML links to the same places. */
    @Override
    public void site(Site site, Findings findings) {
        suspects.forEach((url, rendering) -> {
            List<Url> hidden = rendering.linksOnlyRendered().stream()
                    .filter(link -> site.graph().inlinks(site.address(link)) <= addedBy.getOrDefault(link, 0))
                    .toList();
            if (isMany(hidden, rendering))
                findings.add(
                        url,
                        "Only scripts link to " + Words.count(hidden.size(), "page") + ", such as " + hidden.getFirst()
                                + ".");
        });
    }

    private boolean isMany(List<Url> some, Rendering rendering) {
        return !some.isEmpty() && (some.size() >= links.value() || some.size() >= share.value() * rendering.links());
    }
}
