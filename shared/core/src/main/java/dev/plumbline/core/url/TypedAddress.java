package dev.plumbline.core.url;

import dev.plumbline.core.base.BadInput;
import java.util.regex.Pattern;

/** Reads an address as a person types it. */
public final class TypedAddress {
    private static final Pattern HOST_FIRST = Pattern.compile("(\\[[^]]*]|[^:/]+)(:\\d+)?([/?#].*)?", Pattern.DOTALL);
    private static final Pattern PLAUSIBLE_HOST =
            Pattern.compile("\\[.*]|[a-z0-9_][a-z0-9_-]*+(\\.[a-z0-9_-]++)*+\\.?");
    private static final Pattern SCHEME_WITHOUT_COLON = Pattern.compile("(?i)https?;?/.*", Pattern.DOTALL);
    private static final int LONGEST = 2048;

    private TypedAddress() {}

    /**
     * A bare domain means https.
     *
     * @throws BadInput with a sentence that says what is wrong
     */
    public static Url parse(String typed) {
        String text = typed.replace('\u00a0', ' ').strip();
        if (text.isEmpty()) throw new BadInput("Give a web address, such as example.com.");
        if (text.length() > LONGEST) throw new BadInput("That address is longer than " + LONGEST + " characters.");
        Url url = Url.parse(hasScheme(text) ? text : "https://" + text).orElse(null);
        if (url != null && url.hasCredentials()) {
            throw new BadInput(
                    "An address with a user name, a password or an @ before its host cannot be audited; give the host alone.");
        }
        if (url == null
                || SCHEME_WITHOUT_COLON.matcher(text).matches()
                || !PLAUSIBLE_HOST.matcher(url.host()).matches()) {
            throw new BadInput(
                    "\"" + text + "\" is not a web address; write it like example.com or https://example.com/page.");
        }
        return url.withoutFragment();
    }

    public static boolean hasScheme(String typed) {
        return !HOST_FIRST.matcher(typed.strip()).matches();
    }
}
