package dev.plumbline.core.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Redirects;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Says why no page was read, and how to let us in. */
final class StopDetail {
    private static final String LET_US_IN = " Let the user agent PlumblineBot through the firewall, and audit again.";

    private StopDetail() {}

    static @Nullable String of(Site site) {
        if (!site.pages().isEmpty()) return null;
        StopReason reason = site.crawl().stopReason();
        if (reason == StopReason.ROBOTS_TXT_ERROR) return robotsError(site);
        if (reason == StopReason.HOST_BLOCKED) return "This site's operator has asked us not to crawl it.";
        if (reason == StopReason.CANCELLED) return "The audit was cancelled before it had read a page.";
        Redirects redirects = site.address(site.settings().startUrl()).redirects();
        if (redirects.loops())
            return "The start URL's redirects never end: " + redirects.describe() + ". Mend them, and audit again.";
        Address end = redirects.end();
        if (reason == StopReason.START_URL_BLOCKED || end.blockedBy() != null) return blocked(site, end);
        return startFailed(end);
    }

    private static String robotsError(Site site) {
        SiteFile file = new TreeMap<>(site.crawl().robots())
                .values().stream()
                        .filter(each -> each.robotsState() == SiteFile.RobotsState.UNREACHABLE)
                        .findFirst()
                        .orElse(null);
        String consequence = " Crawlers must then keep off the whole site.";
        if (file == null) return "robots.txt could not be read." + consequence;
        Failure failure = file.failure();
        Response response = file.response();
        if (failure != null)
            return file.url() + " could not be read. " + failure.message()
                    + " Check the address and the server, and audit again.";
        if (response == null || response.isRedirect())
            return file.url() + " redirects to an address that we may not request." + consequence;
        return file.url() + " answers " + response.status() + "." + consequence
                + " Make it answer 200 or 404, and audit again.";
    }

    private static String blocked(Site site, Address start) {
        Verdict verdict = requireNonNullElse(start.blockedBy(), site.verdict(start.url(), "PlumblineBot"));
        Rule rule = verdict.rule();
        return "robots.txt disallows " + start + " for our crawler"
                + (rule == null ? "." : " on line " + rule.line() + " (" + rule.text() + ").")
                + " To let us in, add the lines \"User-agent: PlumblineBot\" and \"Allow: /\".";
    }

    private static String startFailed(Address start) {
        if (start.botWall() != null)
            return start + " answered with a firewall's challenge: " + start.botWall() + "." + LET_US_IN;
        if (start.isThrottled() || start.status() == 403)
            return start + " refused our crawler with status " + start.status() + "." + LET_US_IN;
        if (start.status() == 401)
            return start + " asks for a password. On a site that is local or verified, send it with --header.";
        if (start.isSuccess()) {
            return start + " is not an HTML page" + (start.mediaType().isEmpty() ? "" : " but " + start.mediaType())
                    + ". Start from one that is.";
        }
        return start + " " + start.outcome() + ". Check the address, and audit again.";
    }
}
