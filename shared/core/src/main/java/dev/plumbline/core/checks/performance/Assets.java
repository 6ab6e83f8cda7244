package dev.plumbline.core.checks.performance;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.url.Url;
import java.util.regex.Pattern;

/** What the address of a static file says about it. */
final class Assets {
    private static final Pattern FINGERPRINT =
            Pattern.compile("[./_-](?=[A-Za-z]*\\d)(?:[0-9a-f]{6,64}|(?=[0-9a-z]*[A-Z])[0-9A-Za-z]{8,64})[./_-]");
    private static final Pattern VERSION_QUERY = Pattern.compile("(?:^|&)(?:v|ver|version|rev|hash)=[^&]");

    private Assets() {}

    /** Whether the address changes when the content does. */
    static boolean isVersioned(Url url) {
        return FINGERPRINT.matcher(url.path()).find()
                || VERSION_QUERY.matcher(requireNonNullElse(url.query(), "")).find();
    }
}
