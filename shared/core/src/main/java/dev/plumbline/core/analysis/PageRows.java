package dev.plumbline.core.analysis;

import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.report.PageRow;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.LinkGraph;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import java.util.List;
import java.util.Map;

/** The report's table of the site's addresses. */
final class PageRows {
    private PageRows() {}

    static List<PageRow> of(Site site) {
        int[] linkScores = site.graph().linkScores();
        return site.visited().stream()
                .filter(address -> address.kind() == Entry.Kind.PAGE)
                .map(address -> row(address, site.graph(), linkScores[address.id()]))
                .toList();
    }

    private static PageRow row(Address address, LinkGraph graph, int linkScore) {
        PageSummary page = address.page();
        Address parent = graph.shortestPaths().parent(address);
        Address next = address.redirectsTo();
        Verdict blockedBy = address.blockedBy();
        Failure failure = address.failure();
        boolean answered = address.status() != 0;
        return new PageRow(
                address.url(),
                outcome(address),
                answered ? address.status() : null,
                graph.shortestPaths().depth(address),
                page == null ? null : page.title(),
                page == null ? null : page.description(),
                address.isIndexable(),
                address.whyNotIndexable().map(reason -> "It " + reason + ".").orElse(null),
                parent == null ? null : parent.url(),
                graph.inlinks(address),
                linkScore,
                address.end().url(),
                next == null ? null : next.url(),
                blockedBy == null ? null : blockedBy.rule(),
                failure == null ? null : failure.message(),
                address.mediaType().isEmpty() ? null : address.mediaType(),
                answered ? address.millis() : null,
                address.bytes() < 0 ? null : address.bytes(),
                page == null ? null : page.canonical(),
                page == null ? null : page.language(),
                page == null ? List.of() : page.robots(),
                page == null ? null : page.h1(),
                page == null ? null : page.mainWords(),
                address.isListed(),
                page == null ? null : page.contentHash(),
                page == null ? Map.of() : page.extracted());
    }

    private static PageRow.Outcome outcome(Address address) {
        if (address.blockedBy() != null) return PageRow.Outcome.BLOCKED;
        if (address.status() == 0) return PageRow.Outcome.FAILED;
        if (address.status() >= 400) return PageRow.Outcome.ERROR;
        if (address.isRedirect()) return PageRow.Outcome.REDIRECT;
        return address.isPage() ? PageRow.Outcome.HTML : PageRow.Outcome.OTHER;
    }
}
