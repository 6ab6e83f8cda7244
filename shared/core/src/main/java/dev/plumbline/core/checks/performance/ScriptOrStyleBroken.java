package dev.plumbline.core.checks.performance;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

@AutoService(Check.class)
public final class ScriptOrStyleBroken extends Check {
    public ScriptOrStyleBroken() {
        super(about("script-or-style-broken", Category.PERFORMANCE, Severity.ERROR)
                .title("Missing scripts and stylesheets")
                .why("The page may look broken or not work, for visitors and for crawlers that render it.")
                .fix("Restore the file, or correct or remove the tag that loads it."));
    }

    @Override
    public void site(Site site, Findings findings) {
        Set<Url> changed = site.visits(Entry.Kind.RECHECK).stream()
                .filter(again -> noLongerTheSame(site, again))
                .map(Visit::url)
                .collect(Collectors.toSet());
        for (Address file : site.addresses()) {
            Address end = file.end();
            if (end.isSuccess() || !site.graph().isReferred(file, way -> way == Reference.CODE)) continue;
            if (end.kind() == null || end.isUnmeasured() || end.blockedBy() != null) {
                findings.notChecked(file.url(), "A script or stylesheet was not read");
            } else if (end.isGone()) {
                List<Url> pages = site.graph().referrers(file, way -> way == Reference.CODE);
                if (wasReplaced(site, file, pages, changed)) {
                    findings.notChecked(file.url(), "A file was gone, but the site changed during the crawl");
                } else {
                    findings.add(
                                    file.url(),
                                    (end.equals(file) ? "It " : "It leads to " + end + ", which ") + end.outcome()
                                            + ".")
                            .sources(pages);
                }
            }
        }
    }

    private static boolean noLongerTheSame(Site site, Visit again) {
        PageSummary before = site.address(again.url()).page();
        return before != null
                && again.content().hash() != null
                && !again.content().hash().equals(before.contentHash());
    }

    /** A release removes the old hashed files. Many pages differ on each request, so a change alone shows little. */
    private static boolean wasReplaced(Site site, Address file, List<Url> pages, Set<Url> changed) {
        for (Visit again : site.visits(Entry.Kind.RECHECK)) {
            if (!changed.contains(again.url()) || Collections.binarySearch(pages, again.url()) < 0) continue;
            PageFacts facts = again.content().facts();
            if (facts == null
                    ? Assets.isVersioned(file.url())
                    : !facts.outlinks().code().contains(file.url())) return true;
        }
        return false;
    }
}
