package dev.plumbline.core.site;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.url.Url;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the numbered pages of a listing by their addresses. */
public final class Series {
    private static final Pattern IN_PATH = Pattern.compile("/(?:page|seite|pagina)[/-]?(\\d{1,6})(?:/|\\.html?)?$");
    private static final Pattern IN_QUERY = Pattern.compile("(?:^|&)(?:page|paged|pg|seite|pagina)=(\\d{1,6})(?=&|$)");

    private Series() {}

    /** The page number in an address; 1 if it has none. */
    public static int number(Url url) {
        Matcher inQuery = IN_QUERY.matcher(requireNonNullElse(url.query(), ""));
        if (inQuery.find()) return Integer.parseInt(inQuery.group(1));
        Matcher inPath = IN_PATH.matcher(url.path());
        return inPath.find() ? Integer.parseInt(inPath.group(1)) : 1;
    }

    /** What the addresses of one series share. */
    public static String key(Url url) {
        String path = IN_PATH.matcher(url.path()).replaceFirst("");
        String query = IN_QUERY.matcher(requireNonNullElse(url.query(), "")).replaceFirst("");
        return url.siteKey()
                + (path.endsWith("/") ? path.substring(0, path.length() - 1) : path)
                + "?"
                + (query.startsWith("&") ? query.substring(1) : query);
    }

    /** Manuals and blogs also chain different pages with rel=prev, so the addresses must differ by a number alone. */
    static boolean isLater(Url url, PageFacts facts) {
        if (number(url) > 1) return true;
        for (Relation previous : facts.relations(Relation.Kind.PREV)) {
            if (previous.target() != null && continues(previous.target(), url)) return true;
        }
        return false;
    }

    /** Whether an address is the other with a page number added or changed, in whatever form the site writes it. */
    public static boolean continues(Url earlier, Url later) {
        if (later.query() != null) return earlier.path().equals(later.path());
        String stem = withoutNumber(later.path());
        return !stem.equals(later.path()) && stem.equals(withoutNumber(earlier.path()));
    }

    private static String withoutNumber(String path) {
        int end = path.endsWith("/") ? path.length() - 1 : path.length();
        int start = end;
        while (start > 0 && Character.isDigit(path.charAt(start - 1))) start--;
        if (start < end && path.charAt(start - 1) == '/') return path.substring(0, start);
        return path;
    }
}
