package dev.plumbline.core.crawl;

import dev.plumbline.core.access.LlmsTxt;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.extract.Outlinks;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.stage.Rendering;
import dev.plumbline.core.stage.Trackers;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts what a visit leads to into the backlogs. */
final class Discovery {
    private static final int MOST_RECHECKS = 20;
    private static final int MOST_LLMS_LINKS = 20;
    private static final int SLOW_MILLIS = 1_500;
    private static final Set<String> DOWNLOAD_ENDINGS = Set.of(
            "pdf", "zip", "gz", "tgz", "bz2", "xz", "7z", "dmg", "exe", "jar", "jpg", "jpeg", "png", "gif", "webp",
            "avif", "svg", "mp3", "mp4", "mov", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "csv", "txt", "epub",
            "ics");

    private final String audit;
    private final AuditSettings settings;
    private final Bounds bounds;
    private final RobotsBook robots;
    private final Frontier frontier;
    private final Totals totals;

    Discovery(
            String audit, AuditSettings settings, Bounds bounds, RobotsBook robots, Frontier frontier, Totals totals) {
        this.audit = audit;
        this.settings = settings;
        this.bounds = bounds;
        this.robots = robots;
        this.frontier = frontier;
        this.totals = totals;
    }

    void learnFrom(Visit visit) {
        Entry entry = visit.entry();
        Optional<Url> target = visit.redirectTarget().filter(_ -> entry.hops() < Limits.PAGE_HOPS);
        if (entry.kind() == Entry.Kind.PAGE && !totals.isSettled()) followStart(visit, target);
        else target.ifPresent(url -> followRedirect(entry, url));

        PageFacts facts = visit.content().facts();
        if (visit.isPage() && facts != null) followLinks(entry, facts.outlinks());
        Rendering rendering = visit.content().rendering();
        Url onward = rendering == null ? null : rendering.navigatedTo();
        if (onward != null) addPage(Backlog.LINKED, onward, entry.depth(), entry.url());
        if (entry.kind().isSitemap() && target.isEmpty()) followSitemap(visit);
        if (entry.kind() == Entry.Kind.LLMS && visit.file() != null) followLlms(visit.file());
        recheckIfInDoubt(visit);
    }

    /** The site goes wherever the start URL's redirects go. */
    private void followStart(Visit visit, Optional<Url> target) {
        Entry entry = visit.entry();
        Url next = target.map(url -> pageOf(entry, url)).orElse(null);
        if (next != null
                && !frontier.knows(Backlog.REDIRECTED, next)
                && (bounds.mayContact(next, totals.home) || isOtherPortOfStart(next))) {
            if (!next.origin().equals(totals.home.origin()))
                frontier.add(Backlog.GATE, Entry.of(Entry.Kind.LLMS, next.at("/llms.txt"), null));
            totals.home = next;
            frontier.add(Backlog.REDIRECTED, entry.redirectedTo(Entry.Kind.PAGE, next));
            return;
        }
        totals.marks.add(Standing.Mark.SETTLED);
        if (visit.response() == null) {
            totals.halt(StopReason.START_URL_FAILED);
            return;
        }
        settings.scope()
                .onlyUrls()
                .forEach(url -> frontier.add(Backlog.LINKED, Entry.of(Entry.Kind.PAGE, url.asPage(), null)));
        settings.scope().listedUrls().forEach(url -> addPage(Backlog.LISTED, url, -1, null));
        Standing.RobotsCopy copy = totals.robots.get(totals.home.origin());
        RobotsTxt file = copy == null ? RobotsTxt.EMPTY : robots.policyOf(copy).robots();
        SiteProbes.of(audit, settings, totals.home, file).forEach(this::addSiteFile);
    }

    private boolean isOtherPortOfStart(Url url) {
        return settings.trusts(url) && bounds.mayContact(url, url);
    }

    private void followRedirect(Entry entry, Url target) {
        switch (entry.kind()) {
            case PAGE -> {
                Url page = pageOf(entry, target);
                if (!page.isSameSite(totals.home))
                    addCheck(Backlog.URGENT_CHECKS, entry.redirectedTo(Entry.Kind.LINK, target));
                else if (bounds.isExcluded(page)) totals.marks.add(Standing.Mark.OUT_OF_SCOPE);
                else if (isRequestable(page))
                    frontier.add(Backlog.REDIRECTED, entry.redirectedTo(Entry.Kind.PAGE, page));
            }
            case LINK, IMAGE, SOCIAL_IMAGE, CODE ->
                addCheck(Backlog.URGENT_CHECKS, entry.redirectedTo(entry.kind(), target));
            case SITEMAP, GUESSED_SITEMAP, LICENCE -> addSiteFile(entry.redirectedTo(entry.kind(), target));
            case MISSING_PROBE, PROTOCOL_PROBE, HOST_PROBE -> {
                if (target.isSameSite(totals.home)) addSiteFile(entry.redirectedTo(entry.kind(), target));
            }
            case ROBOTS, LLMS, BOT_PROBE, RECHECK, QUESTION -> {}
        }
    }

    /** Dropping a tracking parameter that the site itself adds would invent a loop. */
    private static Url pageOf(Entry redirect, Url target) {
        return target.asPage().equals(redirect.url()) ? target : target.asPage();
    }

    private void followLinks(Entry page, Outlinks links) {
        addChecks(Entry.Kind.CODE, links.code(), page.url());
        addChecks(Entry.Kind.SOCIAL_IMAGE, links.socialImages(), page.url());
        addChecks(Entry.Kind.IMAGE, links.images(), page.url());
        int depth = page.depth() < 0 ? -1 : page.depth() + 1;
        for (Url link : links.pages()) {
            if (frontier.knows(Backlog.LINKED, link)) continue; // Most links repeat from page to page.
            if (!link.isSameSite(totals.home)) addCheck(Backlog.CHECKS, Entry.of(Entry.Kind.LINK, link, page.url()));
            else addPage(looksLikeDownload(link) ? Backlog.DOWNLOADS : Backlog.LINKED, link, depth, page.url());
        }
    }

    private void followSitemap(Visit visit) {
        SitemapFile sitemap = visit.content().sitemap();
        boolean found = sitemap != null && !sitemap.entries().isEmpty();
        if (!found && visit.entry().kind() == Entry.Kind.GUESSED_SITEMAP)
            addSiteFile(SiteProbes.secondSitemapGuess(settings, totals.home));
        if (sitemap == null) return;
        for (SitemapFile.Listed listed : sitemap.entries()) {
            Url url = listed.url().withoutFragment();
            if (sitemap.format() == SitemapFile.Format.INDEX)
                addSiteFile(Entry.of(Entry.Kind.SITEMAP, url, visit.url()));
            else addPage(Backlog.LISTED, url, -1, visit.url());
            listed.alternates().forEach(alternate -> addPage(Backlog.LISTED, alternate.url(), -1, visit.url()));
        }
    }

    private void followLlms(SiteFile file) {
        LlmsTxt.links(file.body(), file.finalUrl()).stream()
                .filter(url -> url.isSameSite(file.url()))
                .limit(MOST_LLMS_LINKS)
                .forEach(url ->
                        addCheck(Backlog.URGENT_CHECKS, Entry.of(Entry.Kind.LINK, url.withoutFragment(), file.url())));
    }

    private void recheckIfInDoubt(Visit visit) {
        Response response = visit.response();
        Entry entry = visit.entry();
        if (entry.kind() == Entry.Kind.PAGE && response == null)
            frontier.add(Backlog.RECHECKS, Entry.of(Entry.Kind.RECHECK, totals.home.asPage(), null));
        if (response == null || frontier.everQueued(Backlog.RECHECKS) >= MOST_RECHECKS) return;
        if (visit.isPage() && response.firstByteMillis() > SLOW_MILLIS)
            frontier.add(Backlog.RECHECKS, Entry.of(Entry.Kind.RECHECK, entry.url(), null));
        // A deployment during the crawl removes the hashed files that an earlier copy of the page named.
        if (entry.kind() == Entry.Kind.CODE && response.status() >= 400 && entry.hops() == 0 && entry.from() != null) {
            frontier.add(Backlog.RECHECKS, Entry.of(Entry.Kind.RECHECK, entry.from(), null));
        }
    }

    private void addPage(Backlog backlog, Url link, int depth, @Nullable Url from) {
        Url page = link.asPage();
        if (frontier.knows(backlog, page) || !page.isSameSite(totals.home) || !isRequestable(page)) return;
        if (!bounds.takesPage(page, depth)) totals.marks.add(Standing.Mark.OUT_OF_SCOPE);
        else if (isFull(backlog)) totals.marks.add(Standing.Mark.PAGES_DROPPED);
        else frontier.add(backlog, new Entry(Entry.Kind.PAGE, page, depth, 0, from, null));
    }

    private void addChecks(Entry.Kind kind, List<Url> urls, Url from) {
        for (Url url : urls) addCheck(Backlog.CHECKS, Entry.of(kind, url, from));
    }

    private void addCheck(Backlog backlog, Entry entry) {
        Url url = entry.url();
        if (frontier.knows(backlog, url) || !isRequestable(url) || isFull(backlog)) return;
        // Even a HEAD of a pixel may be counted, and an audit that renders promises to be in no statistics.
        if (settings.stages().render() && entry.kind() != Entry.Kind.LINK && Trackers.includes(url, totals.home))
            return;
        if (!url.isSameSite(totals.home) || !bounds.isExcluded(url)) frontier.add(backlog, entry);
    }

    private void addSiteFile(Entry entry) {
        if (bounds.mayContact(entry.url(), totals.home) && !isFull(Backlog.SITE_FILES))
            frontier.add(Backlog.SITE_FILES, entry);
        else if (entry.kind().isSitemap()) totals.marks.add(Standing.Mark.SITEMAPS_DROPPED);
    }

    private boolean isRequestable(Url url) {
        return bounds.mayContact(url, totals.home) && bounds.isOrdinary(url);
    }

    private boolean isFull(Backlog backlog) {
        return frontier.everQueued(backlog) >= settings.tier().queuedUrls(settings.pages());
    }

    private static boolean looksLikeDownload(Url url) {
        String path = url.path();
        return DOWNLOAD_ENDINGS.contains(
                path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }
}
