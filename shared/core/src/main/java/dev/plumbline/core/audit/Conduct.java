package dev.plumbline.core.audit;

import org.jspecify.annotations.Nullable;

/**
 * How the crawler presents and paces itself. What would loosen the policy applies to a trusted host alone.
 *
 * @param gapMillis after a GET; 0 also removes the gap after lighter requests
 * @param robotsDraft obeyed and judged in place of the site's robots.txt
 */
public record Conduct(
        int gapMillis,
        int parallel,
        Device device,
        @Nullable String locale,
        @Nullable String userAgent,
        RobotsMode robots,
        @Nullable String robotsDraft,
        boolean probeBots) {
    public static final Conduct STANDARD = new Conduct(
            Limits.GET_GAP_MILLIS, Limits.IN_FLIGHT, Device.MOBILE, null, null, RobotsMode.OBEY, null, false);

    public enum Device {
        MOBILE,
        DESKTOP
    }

    public enum RobotsMode {
        /** Our group, else {@code *}. */
        OBEY,
        /** Our group, else Googlebot's, else {@code *}. */
        GOOGLEBOT,
        /** The file is not downloaded. */
        IGNORE
    }

    public Conduct withPace(int otherGapMillis, int otherParallel) {
        return new Conduct(otherGapMillis, otherParallel, device, locale, userAgent, robots, robotsDraft, probeBots);
    }

    public Conduct withRobots(RobotsMode mode, @Nullable String draft) {
        return new Conduct(gapMillis, parallel, device, locale, userAgent, mode, draft, probeBots);
    }
}
