package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells an href that was written wrongly from one that merely leads elsewhere than the web. */
final class Hrefs {
    private static final Pattern WEB = Pattern.compile("(?i)https?:|[/\\\\]{2}");
    private static final Pattern LOCAL_FILE = Pattern.compile("(?i)file:|[a-z]:[/\\\\]");
    private static final Pattern MISTYPED_SCHEME =
            Pattern.compile("(?i)https?//|://|https?://https?:?//|(?:ht|htt|htp|htps|htttps?|hhttps?|ttps?):/");
    private static final Pattern EMAIL = Pattern.compile("(?i)[\\w.+-]++@(?:[a-z0-9-]++\\.)++[a-z]{2,}+");
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?i)\\.(?:[sx]?html?|php|aspx?|jsp|pdf|png|jpe?g|gif|webp|avif|svg|txt|md|xml|json|zip|gz)$");
    private static final Set<String> COMMON_ENDINGS = Set.of(
            "com", "org", "net", "io", "edu", "gov", "dev", "app", "co", "uk", "de", "fr", "nl", "eu", "ca", "au");
    private static final int LONGEST_HOST = 253;

    private Hrefs() {}

    /** A template's token, which a script fills in before anyone can click it. */
    static boolean isTemplate(String href) {
        return href.indexOf('{') >= 0 && (href.contains("{{") || href.contains("${"));
    }

    static @Nullable BadLink fault(String href, @Nullable Url target) {
        if (target == null) {
            if (LOCAL_FILE.matcher(href).lookingAt()) return bad(BadLink.Fault.LOCAL_FILE, href, null);
            boolean meantForWeb = WEB.matcher(href).lookingAt()
                    || MISTYPED_SCHEME.matcher(href).lookingAt();
            return meantForWeb ? bad(BadLink.Fault.UNPARSABLE, href, null) : null;
        }
        if (href.contains("//") && MISTYPED_SCHEME.matcher(href).lookingAt()) {
            return bad(BadLink.Fault.UNPARSABLE, href, null);
        }
        return withoutScheme(href, target);
    }

    private static @Nullable BadLink withoutScheme(String href, Url target) {
        int end = 0;
        while (end < href.length() && href.charAt(end) != '/' && href.charAt(end) != '?') end++;
        int dot = href.lastIndexOf('.', end - 1);
        if (dot <= 0 || end > LONGEST_HOST || href.startsWith(".html", dot) || href.charAt(0) == '.') return null;
        String first = Strings.lower(href.substring(0, end));
        if (first.contains(":") || FILE_NAME.matcher(first).find()) return null;
        if (EMAIL.matcher(first).matches()) return bad(BadLink.Fault.EMAIL_WITHOUT_SCHEME, href, null);
        if (first.startsWith("www.") && dot > 4) return bad(BadLink.Fault.HOST_WITHOUT_SCHEME, href, null);
        return COMMON_ENDINGS.contains(first.substring(first.lastIndexOf('.') + 1))
                ? bad(BadLink.Fault.HOST_WITHOUT_SCHEME, href, target)
                : null;
    }

    private static BadLink bad(BadLink.Fault fault, String href, @Nullable Url target) {
        return new BadLink(fault, Strings.clip(href, 200), target);
    }
}
