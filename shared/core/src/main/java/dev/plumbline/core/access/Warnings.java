package dev.plumbline.core.access;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a reader of a row should know about how its files were served. */
public final class Warnings {
    private Warnings() {}

    static List<String> of(SiteFile robots, RobotsTxt parsed, @Nullable SiteFile llms) {
        List<String> warnings = new ArrayList<>();
        ofRedirects(robots, warnings);
        Response response = robots.response();
        if (robots.failure() != null) {
            warnings.add("robots.txt " + noAnswer(robots.failure())
                    + " A crawler that meets this keeps out of the whole site.");
        } else if (response != null) {
            int status = response.status();
            if (status == 401 || status == 403) {
                warnings.add("robots.txt answered " + status
                        + ", which means no rules; but bot protection may be refusing us, and others may get a file.");
            } else if (status == 429 || status >= 500) {
                warnings.add(
                        "robots.txt answered " + status + ". A crawler that meets this keeps out of the whole site.");
            } else if (response.isSuccess()) {
                warnings.addAll(ofContent(robots.body(), response.truncated(), parsed));
                if (response.headers().declaresHtml() && !TextFiles.isHtml(robots.body())) {
                    warnings.add("robots.txt is served as HTML; its rules count all the same.");
                }
            }
        }
        if (llms != null && llms.failure() != null) warnings.add("llms.txt " + noAnswer(llms.failure()));
        return warnings;
    }

    private static String noAnswer(Failure failure) {
        return (failure.kind() == Failure.Kind.TIMEOUT ? "timed out. " : "gave no answer. ") + failure.message();
    }

    private static void ofRedirects(SiteFile robots, List<String> warnings) {
        int hops = robots.redirectChain().size();
        if (hops > 0)
            warnings.add("robots.txt was redirected " + (hops == 1 ? "once" : hops + " times") + ", to "
                    + robots.finalUrl() + ".");
        if (!robots.finalUrl().host().equals(robots.url().host())) {
            warnings.add(
                    "The answer comes from another host, " + robots.finalUrl().host() + ".");
        }
        if (robots.redirectProblem() == null) return;
        warnings.add(
                switch (robots.redirectProblem()) {
                    case TOO_MANY ->
                        "robots.txt redirects in a loop or over " + Limits.SITE_FILE_HOPS
                                + " times, which means no rules.";
                    case NO_LOCATION -> "robots.txt redirects without a usable address, which means no rules.";
                    case REFUSED ->
                        "We refused to follow a redirect of robots.txt to an address that we may not request, so the file counts as unreachable.";
                });
    }

    /** Those that hold however the file is served. */
    public static List<String> ofContent(byte[] body, boolean truncated, RobotsTxt parsed) {
        List<String> warnings = new ArrayList<>();
        if (truncated) warnings.add("robots.txt is over 500 KiB; the rest is ignored.");
        if (TextFiles.isHtml(body))
            warnings.add("robots.txt is an HTML page; only lines of it that read as rules count.");
        if (TextFiles.isUtf16(body))
            warnings.add("robots.txt is saved as UTF-16, which Google does not decode; save it as UTF-8.");
        if (parsed.groups().isEmpty()) warnings.add("robots.txt has no groups, so everything is allowed.");
        return warnings;
    }
}
