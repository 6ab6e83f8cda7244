package dev.plumbline.core.url;

import com.ibm.icu.text.IDNA;
import java.net.Inet6Address;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The host parser of the URL Standard (section 3.5). Every spelling of an IP address comes out as one. */
final class Hosts {
    private static final String FORBIDDEN = " #/:<>?@[\\]^|%\u007f";
    private static final long TOO_LARGE = 1L << 32;

    private Hosts() {}

    static @Nullable String parse(String text) {
        if (text.startsWith("[")) return text.endsWith("]") ? ipv6(text.substring(1, text.length() - 1)) : null;
        String decoded = PercentEncoding.decode(text);
        String host = isAscii(decoded) ? decoded.toLowerCase(Locale.ROOT) : International.toAscii(decoded);
        if (host == null || host.isEmpty()) return null;
        for (int i = 0; i < host.length(); i++) {
            if (host.charAt(i) < ' ' || FORBIDDEN.indexOf(host.charAt(i)) >= 0) return null;
        }
        return endsInNumber(host) ? ipv4(host) : host;
    }

    static boolean isIpAddress(String host) {
        return host.startsWith("[") || endsInNumber(host);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7f) return false;
        }
        return true;
    }

    private static String withoutFinalDot(String host) {
        return host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    }

    private static boolean endsInNumber(String host) {
        String name = withoutFinalDot(host);
        String last = name.substring(name.lastIndexOf('.') + 1);
        return !last.isEmpty()
                && digits(last.startsWith("0x") ? last.substring(2) : last, last.startsWith("0x") ? 16 : 10) >= 0;
    }

    private static @Nullable String ipv4(String host) {
        String[] parts = withoutFinalDot(host).split("\\.", -1);
        if (parts.length > 4) return null;
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            int bits = i == parts.length - 1 ? 8 * (4 - i) : 8;
            long number = number(parts[i]);
            if (number < 0 || number >= 1L << bits) return null;
            address = address << bits | number;
        }
        return (address >> 24) + "." + (address >> 16 & 255) + "." + (address >> 8 & 255) + "." + (address & 255);
    }

    private static long number(String part) {
        if (part.isEmpty()) return -1;
        return part.startsWith("0x") ? digits(part.substring(2), 16) : digits(part, part.startsWith("0") ? 8 : 10);
    }

    private static long digits(String text, int radix) {
        long value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) return -1;
            value = Math.min(value * radix + digit, TOO_LARGE);
        }
        return value;
    }

    private static @Nullable String ipv6(String text) {
        // The JDK also takes zones, nested brackets and over-long groups, which the standard forbids.
        if (!text.matches("([0-9a-fA-F]{0,4}:){2,8}([0-9a-fA-F]{0,4}|((0|[1-9]\\d{0,2})\\.){3}(0|[1-9]\\d{0,2}))"))
            return null;
        byte[] bytes;
        try {
            bytes = Inet6Address.ofLiteral(text).getAddress();
        } catch (IllegalArgumentException malformed) {
            return null;
        }
        int[] groups = new int[8];
        if (bytes.length == 4) groups[5] = 0xffff; // The JDK turns a mapped address into its IPv4 one.
        for (int i = 0; i < bytes.length; i += 2) {
            groups[8 - (bytes.length - i) / 2] = (bytes[i] & 255) << 8 | (bytes[i + 1] & 255);
        }
        return "[" + compressed(groups) + "]";
    }

    /** Writes the first longest run of two or more zero groups as {@code ::}. */
    private static String compressed(int[] groups) {
        int runEnd = 0;
        int longest = 1;
        for (int i = 0, run = 0; i < groups.length; i++) {
            run = groups[i] == 0 ? run + 1 : 0;
            if (run > longest) {
                longest = run;
                runEnd = i + 1;
            }
        }
        if (runEnd == 0) return hex(groups, 0, 8);
        return hex(groups, 0, runEnd - longest) + "::" + hex(groups, runEnd, 8);
    }

    private static String hex(int[] groups, int from, int to) {
        return Arrays.stream(groups, from, to).mapToObj(Integer::toHexString).collect(Collectors.joining(":"));
    }

    /** A class of its own, so that ICU is loaded only when a name needs it. */
    private static final class International {
        private static final IDNA UTS46 =
                IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);
        private static final Set<IDNA.Error> TOLERATED = EnumSet.of(
                IDNA.Error.EMPTY_LABEL,
                IDNA.Error.LABEL_TOO_LONG,
                IDNA.Error.DOMAIN_NAME_TOO_LONG,
                IDNA.Error.LEADING_HYPHEN,
                IDNA.Error.TRAILING_HYPHEN,
                IDNA.Error.HYPHEN_3_4);

        static @Nullable String toAscii(String name) {
            IDNA.Info info = new IDNA.Info();
            try {
                String ascii =
                        UTS46.nameToASCII(name, new StringBuilder(), info).toString();
                return TOLERATED.containsAll(info.getErrors()) ? ascii : null;
            } catch (com.ibm.icu.util.ICUInputTooLongException tooLong) {
                return null;
            }
        }
    }
}
