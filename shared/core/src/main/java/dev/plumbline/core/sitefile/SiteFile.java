package dev.plumbline.core.sitefile;

import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.List;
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
