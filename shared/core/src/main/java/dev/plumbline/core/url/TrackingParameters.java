package dev.plumbline.core.url;

import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Query parameters that only tell an analytics product where a visitor came from. */
public final class TrackingParameters {
    private static final Set<String> CLICK_IDS = Set.of(
            "gclid",
            "gclsrc",
            "dclid",
            "gbraid",
            "wbraid",
            "gad_source",
            "srsltid",
            "fbclid",
            "msclkid",
            "yclid",
            "twclid",
            "ttclid",
            "igshid",
            "li_fat_id",
            "mc_cid",
            "mc_eid",
            "_ga",
            "_gl",
            "_hsenc",
            "_hsmi",
            "mkt_tok");

    private TrackingParameters() {}

    public static boolean isTracking(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.startsWith("utm_") || CLICK_IDS.contains(lower);
    }

    /** The query without them, and otherwise exactly as it was written. */
    static String strip(String query) {
        StringJoiner kept = new StringJoiner("&");
        for (String parameter : query.split("&", -1)) {
            int equals = parameter.indexOf('=');
            if (!isTracking(equals < 0 ? parameter : parameter.substring(0, equals))) kept.add(parameter);
        }
        return kept.toString();
    }
}
