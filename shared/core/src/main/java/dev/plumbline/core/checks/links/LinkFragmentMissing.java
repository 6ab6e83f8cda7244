package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Anchors;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.PercentEncoding;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@AutoService(Check.class)
public final class LinkFragmentMissing extends Check {
    private record Target(Address page, String fragment) {}

    private final Map<Address, Anchors> anchors = new HashMap<>();
    private final Map<Target, List<Url>> unresolved = new LinkedHashMap<>();

    public LinkFragmentMissing() {
        super(
                about("link-fragment-missing", Category.LINKS, Severity.NOTICE)
                        .title("Links to a section that does not exist")
                        .why("The visitor lands at the top of the page and must search for what the link promised.")
                        .fix(
                                "Correct what follows the #, or give the section that id. If a script adds the id, nothing needs to change."));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (!page.address().isTruncated()
                && !page.address().isAppShell()
                && page.facts().refresh() == null) {
            anchors.put(page.address(), page.facts().anchors());
        }
        for (Link link : page.facts().links()) {
            if (link.fragments().isEmpty() || !page.site().contains(link.target())) continue;
            Address target = page.site().address(link.target());
            Anchors known = anchors.get(target);
            for (String fragment : link.fragments()) {
                if (!namesASection(fragment) || (known != null && has(known, fragment))) continue;
                unresolved
                        .computeIfAbsent(new Target(target, fragment), _ -> new ArrayList<>(1))
                        .add(page.url());
            }
        }
    }

    @Override
    public void site(Site site, Findings findings) {
        unresolved.forEach((target, sources) -> {
            Address end = target.page().end();
            Anchors known = anchors.get(end);
            if (known == null && end.isPage())
                findings.notChecked(end.url(), "Not all the ids of a page are in the HTML that was read");
            if (known == null || has(known, target.fragment())) return;
            findings.add(
                            target.page().url().resolve("#" + target.fragment()).orElseThrow(),
                            "No element has the id or name "
                                    + Words.quote(PercentEncoding.decode(id(target.fragment()))) + ".")
                    .sources(sources);
        });
    }

    /** Routes, parameters and text fragments are for scripts and for the browser. */
    private static boolean namesASection(String fragment) {
        String id = id(fragment);
        return !id.isEmpty()
                && !id.equalsIgnoreCase("top")
                && !id.equals("0")
                && "/!?".indexOf(id.charAt(0)) < 0
                && !id.contains("=");
    }

    /** GitHub's Markdown prefixes its ids, and a script finds them. */
    private static boolean has(Anchors anchors, String fragment) {
        String id = id(fragment);
        return anchors.contains(id)
                || anchors.contains(PercentEncoding.decode(id))
                || anchors.contains("user-content-" + id);
    }

    private static String id(String fragment) {
        int directive = fragment.indexOf(":~:");
        return directive < 0 ? fragment : fragment.substring(0, directive);
    }
}
