package dev.plumbline.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** One scripted answer of a {@link MockSite}. In text, <code>{origin}</code> stands for the site's origin. */
@SuppressWarnings("ArrayRecordComponent")
public record Reply(int status, Map<String, String> headers, byte[] body, long delayMillis) {
    public static Reply of(String type, byte[] body) {
        return new Reply(200, Map.of("Content-Type", type), body, 0);
    }

    public static Reply of(String type, String body) {
        return of(type, body.getBytes(UTF_8));
    }

    public static Reply text(String body) {
        return of("text/plain", body);
    }

    public static Reply html(String document) {
        return of("text/html; charset=utf-8", document);
    }

    /** A well-formed page around this body. */
    public static Reply page(String title, String body) {
        return html("<!doctype html><html lang=en><head><meta name=viewport content='width=device-width'><title>"
                + title + "</title></head><body>" + body + "</body></html>");
    }

    public static Reply linksTo(String... targets) {
        return page(
                "Links",
                Arrays.stream(targets)
                        .map(target -> "<a href='" + target + "'>Go on</a>")
                        .collect(Collectors.joining()));
    }

    public static Reply status(int status) {
        return page("Status " + status, "").withStatus(status);
    }

    public static Reply redirect(int status, String location) {
        return status(status).with("Location", location);
    }

    public Reply withStatus(int other) {
        return new Reply(other, headers, body, delayMillis);
    }

    public Reply with(String header, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value);
        return new Reply(status, more, body, delayMillis);
    }

    public Reply after(long millis) {
        return new Reply(status, headers, body, millis);
    }
}
