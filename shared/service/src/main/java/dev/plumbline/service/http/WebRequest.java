package dev.plumbline.service.http;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One request, as any server can describe it.
 *
 * @param path as sent, still percent-encoded
 * @param query as sent, without the question mark; empty if there is none
 * @param headers by lower-case name; several cookies are joined with a semicolon
 * @param clientAddress the peer's IP address, never taken from a header that the client could write
 */
@SuppressWarnings("ArrayRecordComponent")
public record WebRequest(
        String method, String path, String query, Map<String, String> headers, byte[] body, String clientAddress) {
    /** Enough for a 500 KiB robots.txt draft after form encoding. */
    public static final int MAX_BODY_BYTES = 2 << 20;

    public @Nullable String header(String lowerCaseName) {
        return headers.get(lowerCaseName);
    }

    public @Nullable String cookie(String name) {
        return Arrays.stream(headers.getOrDefault("cookie", "").split(";"))
                .map(String::strip)
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .findFirst()
                .orElse(null);
    }

    public boolean isRead() {
        return method.equals("GET") || method.equals("HEAD");
    }

    public boolean isApi() {
        return path.equals("/api") || path.startsWith("/api/");
    }

    /** The path, the headers and the body may each hold a secret. */
    @Override
    public String toString() {
        return method + " request";
    }
}
