package dev.plumbline.core.stage;

import dev.plumbline.core.url.Url;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page in the browser, once it has settled.
 *
 * @param problem why there is no HTML
 * @param settled false if the network was still busy at the time limit
 * @param navigatedTo where the page sent itself, unasked
 * @param errors the site's own uncaught exceptions and failed requests
 * @param withheld how many of its requests we did not make, trackers aside
 */
@SuppressWarnings("ArrayRecordComponent")
public record Snapshot(
        @Nullable String problem,
        String html,
        byte[] screenshot,
        boolean settled,
        @Nullable Url navigatedTo,
        List<String> errors,
        int withheld,
        List<ShownImage> images,
        @Nullable Vitals vitals) {

    /**
     * An image as it was laid out.
     *
     * @param neededWidth in the device's pixels
     * @param firstScreenShare the part of the first screen that it covers, from 0 to 1
     */
    public record ShownImage(
            Url url,
            int naturalWidth,
            int neededWidth,
            int bytes,
            boolean lazy,
            double firstScreenShare,
            boolean zoomable) {}

    /** Largest contentful paint and cumulative layout shift, with each answer taking as long as its server took. */
    public record Vitals(@Nullable Integer lcpMillis, double cls) {}

    public static Snapshot failed(String problem) {
        return new Snapshot(problem, "", new byte[0], false, null, List.of(), 0, List.of(), null);
    }

    public Snapshot withVitals(@Nullable Vitals other) {
        return new Snapshot(problem, html, screenshot, settled, navigatedTo, errors, withheld, images, other);
    }
}
