package dev.plumbline.core.url;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The basic URL parser of the WHATWG URL Standard (section 4.4), for the http and https schemes alone. */
final class UrlParser {
    private UrlParser() {}

    static @Nullable Url parse(String text, @Nullable Url base) {
        String input = withoutTabsAndNewlines(text.trim());
        int colon = schemeEnd(input);
        if (colon < 0) return base == null ? null : relative(input, 0, base);
        String scheme = input.substring(0, colon).toLowerCase(Locale.ROOT);
        if (!scheme.equals("http") && !scheme.equals("https")) return null;
        if (base != null && base.scheme().equals(scheme)) return relative(input, colon + 1, base);
        return withAuthority(scheme, input, colon + 1);
    }

    private static String withoutTabsAndNewlines(String text) {
        return text.replace("\t", "").replace("\n", "").replace("\r", "");
    }

    private static int schemeEnd(String input) {
        for (int i = 0; i < input.length(); i++) {
            char c = input.charAt(i);
            if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) continue;
            if (i > 0 && c == ':') return i;
            if (i == 0 || !((c >= '0' && c <= '9') || c == '+' || c == '-' || c == '.')) return -1;
        }
        return -1;
    }

    private static @Nullable Url relative(String input, int at, Url base) {
        if (isSlash(input, at) && isSlash(input, at + 1)) return withAuthority(base.scheme(), input, at);
        if (at == input.length() || input.charAt(at) == '#') {
            return finish(new StringBuilder(base.withoutFragment().toString()), input, at);
        }
        StringBuilder out = new StringBuilder(base.toString().length() + input.length()).append(base.root());
        int pathStart = out.length();
        if (isSlash(input, at)) return withPath(out.append('/'), pathStart, input, at + 1);
        String path = base.path();
        if (input.charAt(at) == '?') return finish(out.append(path), input, at);
        return withPath(out.append(path, 0, path.lastIndexOf('/') + 1), pathStart, input, at);
    }

    private static @Nullable Url withAuthority(String scheme, String input, int from) {
        int start = from;
        while (isSlash(input, start)) start++;
        int end = segmentEnd(input, start);
        StringBuilder out = new StringBuilder(input.length() + 8).append(scheme).append("://");
        int atSign = input.lastIndexOf('@', end - 1);
        if (atSign >= start) {
            appendCredentials(out, input.substring(start, atSign));
            start = atSign + 1;
        }
        int bracket = input.startsWith("[", start) ? input.indexOf(']', start, end) : -1;
        int colon = input.indexOf(':', Math.max(start, bracket), end);
        String host = Hosts.parse(input.substring(start, colon < 0 ? end : colon));
        if (host == null) return null;
        out.append(host);
        if (colon >= 0 && colon + 1 < end) {
            int port = port(input, colon + 1, end);
            if (port < 0) return null;
            if (port != (scheme.equals("https") ? 443 : 80)) out.append(':').append(port);
        }
        int pathStart = out.length();
        return withPath(out.append('/'), pathStart, input, isSlash(input, end) ? end + 1 : end);
    }

    private static void appendCredentials(StringBuilder out, String credentials) {
        int before = out.length();
        int colon = credentials.indexOf(':');
        PercentEncoding.USERINFO.append(out, credentials, 0, colon < 0 ? credentials.length() : colon);
        if (colon >= 0 && colon + 1 < credentials.length()) {
            PercentEncoding.USERINFO.append(out.append(':'), credentials, colon + 1, credentials.length());
        }
        if (out.length() > before) out.append('@');
    }

    private static int port(String input, int from, int to) {
        int port = 0;
        for (int i = from; i < to; i++) {
            int digit = input.charAt(i) - '0';
            port = port * 10 + digit;
            if (digit < 0 || digit > 9 || port > 65_535) return -1;
        }
        return port;
    }

    /** Appends the path's segments to {@code out}, which ends in a slash. */
    private static Url withPath(StringBuilder out, int pathStart, String input, int from) {
        int at = from;
        while (true) {
            int end = segmentEnd(input, at);
            boolean more = isSlash(input, end);
            int dots = dotSegmentLength(input, at, end);
            if (dots == 2 && out.length() - 1 > pathStart) {
                out.setLength(out.lastIndexOf("/", out.length() - 2) + 1);
            } else if (dots != 1 && dots != 2) {
                PercentEncoding.PATH.append(out, input, at, end);
                if (more) out.append('/');
            }
            if (!more) return finish(out, input, end);
            at = end + 1;
        }
    }

    /** How many dots the segment is, in either spelling; 0 if it holds anything else. */
    private static int dotSegmentLength(String input, int from, int to) {
        int dots = 0;
        for (int i = from; i < to; dots++) {
            if (input.charAt(i) == '.') i++;
            else if (input.charAt(i) == '%' && input.regionMatches(true, i, "%2e", 0, 3)) i += 3;
            else return 0;
        }
        return dots;
    }

    /** Appends the query and the fragment. */
    private static Url finish(StringBuilder out, String input, int at) {
        int hash = input.indexOf('#', at);
        PercentEncoding.QUERY.append(out, input, at, hash < 0 ? input.length() : hash);
        if (hash >= 0) PercentEncoding.FRAGMENT.append(out, input, hash, input.length());
        return new Url(out.toString());
    }

    private static int segmentEnd(String input, int from) {
        for (int i = from; i < input.length(); i++) {
            char c = input.charAt(i);
            if (c == '/' || c == '\\' || c == '?' || c == '#') return i;
        }
        return input.length();
    }

    private static boolean isSlash(String input, int at) {
        return at < input.length() && (input.charAt(at) == '/' || input.charAt(at) == '\\');
    }
}
