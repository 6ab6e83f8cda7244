package dev.plumbline.core.sitefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of reading robots.txt or llms.txt, with all its hops.
 *
 * @param redirectChain each address that we were sent on to and requested, in order
 * @param response the last answer, if there was any; a redirect when {@code redirectProblem} or {@code failure} is set
 * @param failure why the last request had no answer
 * @param body of a 2xx answer, up to the file's cap
 */
@SuppressWarnings("ArrayRecordComponent")
public record SiteFile(
        Url url,
        List<Url> redirectChain,
        @Nullable Response response,
        @Nullable Failure failure,
        @Nullable RedirectProblem redirectProblem,
        byte[] body,
        Instant readAt) {

    public enum RedirectProblem {
        /** A loop, or more than five hops. */
        TOO_MANY,
        NO_LOCATION,
        /** The next hop was not ours to request. */
        REFUSED
    }

    /** What an answer for robots.txt means to a crawler (RFC 9309, 2.3.1). */
    public enum RobotsState {
        RULES,
        NO_RULES,
        UNREACHABLE
    }

    /** A draft of robots.txt, as if the site had served it. */
    public static SiteFile draft(Url url, String text, Instant now) {
        byte[] whole = text.getBytes(UTF_8);
        byte[] body = Arrays.copyOf(whole, Math.min(whole.length, Limits.ROBOTS_BYTES));
        Headers headers = new Headers(Map.of("content-type", List.of("text/plain")));
        Response response =
                new Response(200, headers, 0, 0, body.length, body.length, body.length < whole.length, null);
        return new SiteFile(url, List.of(), response, null, null, body, now);
    }

    public Url finalUrl() {
        return redirectChain.isEmpty() ? url : redirectChain.getLast();
    }

    public RobotsState robotsState() {
        if (response == null || failure != null || redirectProblem == RedirectProblem.REFUSED)
            return RobotsState.UNREACHABLE;
        if (response.status() >= 500 || response.status() == 429) return RobotsState.UNREACHABLE;
        return response.isSuccess() ? RobotsState.RULES : RobotsState.NO_RULES;
    }

    /** Parses the body; keep the result. */
    public RobotsTxt parseRobots() {
        return robotsState() == RobotsState.RULES ? RobotsTxt.parse(body) : RobotsTxt.EMPTY;
    }
}
