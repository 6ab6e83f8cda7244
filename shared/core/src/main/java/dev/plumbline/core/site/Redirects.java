package dev.plumbline.core.site;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The redirects from one address.
 *
 * @param path that address, then each hop; the last is the first to come round again if they loop
 * @param loops whether they come round again, or pass the limit on hops
 */
public record Redirects(List<Address> path, boolean loops) {
    private static final Pattern PERSONAL = Pattern.compile(
            "(?i)(?:^|/)(?:(?:wp-)?log[-_]?(?:in|out|on)|sign[-_]?(?:in|out|up)|o?auth|sso|(?:my-?)?accounts?|(?:wp-)?admin"
                    + "|cart|basket|checkout|(?:set[-_]?)?(?:lang|language|locale|currency))(?:\\.\\w+)?(?:/|$)");
    private static final Pattern LOCALE = Pattern.compile("(?i)/([a-z]{2})(?:[-_][a-z]{2,4})?(?=/|$)");
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());

    static Redirects from(Address first) {
        List<Address> path = new ArrayList<>(List.of(first));
        boolean followedAsWritten = true;
        for (Address at = first; at.redirectsTo != null; at = at.redirectsTo) {
            Address next = at.redirectsTo;
            followedAsWritten &= next.url().equals(at.location);
            boolean again = path.contains(next);
            // Dropping a tracking parameter can lead us back to an address that a browser would never see twice.
            if (again && !followedAsWritten) break;
            path.add(next);
            if (again || path.size() > Limits.PAGE_HOPS + 1) return new Redirects(path, true);
        }
        return new Redirects(path, false);
    }

    public Address end() {
        return path.getLast();
    }

    public int hops() {
        return path.size() - 1;
    }

    /** Whether they are part of how the site works, and no stale address: a sign-in, a cart, a language, a way out. */
    public boolean isDeliberate() {
        if (!end().isInternal() || end().leadsToAnApp() || choosesLocale()) return true;
        return path.stream().anyMatch(hop -> isPersonal(hop.url()));
    }

    /** Whether the address is for signing in, a cart or a visitor's own settings. */
    public static boolean isPersonal(Url url) {
        return PERSONAL.matcher(url.path()).find();
    }

    /** Whether the first hop, for now, puts a language in front of the path: another visitor may get another. */
    public boolean choosesLocale() {
        Address first = path.getFirst();
        if (hops() == 0 || first.status() == 301 || first.status() == 308) return false;
        String rest = afterLocale(path.get(1).url());
        return rest != null && (rest.isEmpty() ? "/" : rest).equals(first.url().path());
    }

    /** Whether a hop tags the visit, as a campaign's short link does. */
    public boolean addsTracking() {
        return path.stream().anyMatch(hop -> hop.location != null && !hop.location.equals(hop.location.asPage()));
    }

    public static boolean isLocaleRoot(Url url) {
        String rest = afterLocale(url);
        return rest != null && rest.length() <= 1;
    }

    private static @Nullable String afterLocale(Url url) {
        Matcher locale = LOCALE.matcher(url.path());
        boolean found = locale.lookingAt() && LANGUAGES.contains(locale.group(1).toLowerCase(Locale.ROOT));
        return found ? url.path().substring(locale.end()) : null;
    }

    /** Such as "https://a.test/x (301) → https://a.test/y (200)". */
    public String describe() {
        return path.stream()
                .map(hop -> hop.status() == 0 ? hop.toString() : hop + " (" + hop.status() + ")")
                .collect(Collectors.joining(" → "));
    }
}
