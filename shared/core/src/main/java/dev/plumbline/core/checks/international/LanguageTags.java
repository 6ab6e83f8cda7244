package dev.plumbline.core.checks.international;

import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges language tags by the JDK's copy of the ISO lists. */
final class LanguageTags {
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());
    private static final Set<String> REGIONS = Set.of(Locale.getISOCountries());
    private static final Pattern HREFLANG = Pattern.compile("([a-z]{2})(?:-[a-z]{4})?(?:-([a-z]{2}))?");

    /** Kosovo, the European Union and the United Nations: in the IANA registry, though not ISO countries. */
    private static final Set<String> OTHER_REGIONS = Set.of("XK", "EU", "UN");

    private LanguageTags() {}

    /** What search engines take. The code is in lower case. */
    static boolean isHreflang(String code) {
        Matcher parts = HREFLANG.matcher(code);
        return code.equals(Hreflang.DEFAULT)
                || (parts.matches()
                        && LANGUAGES.contains(parts.group(1))
                        && (parts.group(2) == null
                                || REGIONS.contains(parts.group(2).toUpperCase(Locale.ROOT))));
    }

    static boolean isBcp47(String tag) {
        Locale locale;
        try {
            locale = new Locale.Builder().setLanguageTag(tag).build();
        } catch (IllformedLocaleException malformed) {
            return false;
        }
        String language = locale.getLanguage();
        String region = locale.getCountry();
        boolean knownLanguage = language.length() == 2 ? LANGUAGES.contains(language) : language.length() <= 3;
        return knownLanguage && (region.length() != 2 || REGIONS.contains(region) || OTHER_REGIONS.contains(region));
    }
}
