package dev.plumbline.core.access.job;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a list of domains. Exactly one of {@code site} and {@code fault} is set.
 *
 * @param site the root of the origin that it names
 */
public record ListEntry(
        String input, @Nullable Url site, @Nullable String fault) {
    private static final int LONGEST_ECHO = 300;
    private static final Pattern PASSWORD = Pattern.compile(":(?!//)[^/]*@");

    /** A bare domain means https, and an address is reduced to its origin. */
    public static ListEntry of(String typed) {
        String text = typed.strip();
        String input = PASSWORD.matcher(text.length() > LONGEST_ECHO ? text.substring(0, LONGEST_ECHO) + "…" : text)
                .replaceFirst(":…@");
        try {
            Url url = TypedAddress.parse(text);
            if (!TypedAddress.hasScheme(text) && !isMeantAsHost(text, url)) {
                throw new BadInput("\"" + input + "\" is not a domain; write it like example.com.");
            }
            return new ListEntry(input, Url.of(url.origin().replaceFirst("\\.(?=:|$)", "")), null);
        } catch (BadInput malformed) {
            return new ListEntry(
                    input, null, requireNonNull(malformed.getMessage()).replace(text, input));
        }
    }

    /** Each origin once, in the order given, without blanks. Every malformed entry is kept. */
    public static Stream<ListEntry> distinct(Stream<String> typed) {
        Set<Url> seen = new HashSet<>();
        return typed.filter(text -> !text.isBlank())
                .map(ListEntry::of)
                .filter(entry -> entry.site() == null || seen.add(entry.site()));
    }

    /** To a browser "n/a" and "3.5" are addresses too. */
    private static boolean isMeantAsHost(String text, Url url) {
        String host = url.host();
        if (url.hasIpHost()) return host.startsWith("[") || text.startsWith(host);
        return host.equals("localhost") || url.port() != 443 || host.matches(".+\\.[^.]{2,}\\.?");
    }

    AccessRow unanswered(String code, String message, Instant at) {
        AccessRow.Problem why = fault == null
                ? new AccessRow.Problem(code, message)
                : new AccessRow.Problem(AccessRow.Problem.INVALID_INPUT, fault);
        return AccessRow.unanswered(input, site, why, at);
    }
}
