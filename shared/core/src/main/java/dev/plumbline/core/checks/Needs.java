package dev.plumbline.core.checks;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import java.util.Optional;

/** What must hold for a check to tell the truth. Without it the check is listed as not checked, with the reason. */
public enum Needs {
    /** At least one page was read. Every check needs this unless it says {@link About#evenWithoutPages}. */
    PAGES,
    /** Every page in reach was requested. */
    COMPLETE_CRAWL,
    /** The site is not a folder or a development server on plain HTTP. */
    PUBLIC_SERVER,
    /** The pages have their live addresses: as {@link #PUBLIC_SERVER}, or a folder with an https base URL. */
    HTTPS_ADDRESSES,
    /** The headers come from the site's own server, and not from the one that serves a folder. */
    OWN_SERVER,
    /** Other hosts may be contacted. */
    EXTERNAL,
    /** robots.txt was downloaded. */
    ROBOTS_TXT,
    /** Pages were rendered, and of each page: the browser finished it. */
    RENDERING,
    /** An earlier audit to compare with. */
    HISTORY,
    /** Of each page: it was not cut at the size limit. */
    WHOLE_PAGE,
    /** Of each page: it is not an app shell, whose content only scripts would add. */
    CONTENT_IN_HTML;

    public boolean isOfEachPage() {
        return this == RENDERING || this == WHOLE_PAGE || this == CONTENT_IN_HTML;
    }

    /** Why the site as a whole does not meet this need, if it does not. */
    public Optional<String> unmetBy(Site site) {
        AuditSettings settings = site.settings();
        return switch (this) {
            case PAGES -> unless(!site.pages().isEmpty(), "No page could be read.");
            case COMPLETE_CRAWL -> incomplete(site);
            case PUBLIC_SERVER ->
                unless(
                        !settings.isLocalHttp(),
                        "A folder or a local HTTP server does not show how the live site is served.");
            case HTTPS_ADDRESSES -> site.home().isHttps() ? Optional.empty() : PUBLIC_SERVER.unmetBy(site);
            case OWN_SERVER -> unless(!site.isFolder(), "A folder does not show how the live site is served.");
            case EXTERNAL -> unless(settings.scope().external(), "Requests to other hosts were turned off.");
            case ROBOTS_TXT ->
                unless(
                        settings.conduct().robots() != Conduct.RobotsMode.IGNORE,
                        "robots.txt was ignored, and so not downloaded.");
            case RENDERING -> unless(settings.stages().render(), "Pages were not rendered in a browser.");
            case HISTORY -> unless(site.previous() != null, "There is no earlier audit to compare with.");
            case WHOLE_PAGE, CONTENT_IN_HTML -> Optional.empty();
        };
    }

    /** Why one page does not meet this need, if it does not. */
    public Optional<String> unmetBy(Page page) {
        return switch (this) {
            case RENDERING ->
                unless(
                        page.rendering() != null && page.rendered().problem() == null,
                        "The browser could not finish the page");
            case WHOLE_PAGE -> unless(!page.address().isTruncated(), "The page was cut at the size limit");
            case CONTENT_IN_HTML -> unless(!page.address().isAppShell(), "The content is added by scripts");
            default -> Optional.empty();
        };
    }

    private static Optional<String> incomplete(Site site) {
        if (!site.crawl().complete()) return Optional.of("The crawl did not reach every page.");
        return site.pages().stream()
                .filter(page -> page.isTruncated() || page.isAppShell())
                .findFirst()
                .or(() -> site.visited().stream()
                        .filter(address -> address.kind() == Entry.Kind.PAGE && address.isUnmeasured())
                        .findFirst())
                .map(page -> "Not all the links of " + page.url() + " could be read.");
    }

    private static Optional<String> unless(boolean met, String reason) {
        return met ? Optional.empty() : Optional.of(reason);
    }
}
