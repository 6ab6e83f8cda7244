package dev.plumbline.core.audit;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Refuses settings that are malformed, or that would loosen the policy for a target that is not trusted. */
public final class SettingsRules {
    private static final Pattern LOCALE = Pattern.compile("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3}");
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]{1,100}");
    private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]{0,4000}");
    private static final Set<String> OUR_HEADERS = Set.of(
            "host",
            "content-length",
            "transfer-encoding",
            "connection",
            "upgrade",
            "accept-encoding",
            "range",
            "expect",
            "te");
    private static final int MOST_HEADERS = 6;
    private static final int MOST_QUESTIONS = 50;
    private static final int LONGEST_QUESTION = 1_000;
    private static final int MOST_GLOBS = 100;
    private static final int LONGEST_GLOB = 500;

    private SettingsRules() {}

    /** Throws {@link BadInput} with the first thing that is wrong. */
    public static void validate(AuditSettings settings) {
        within("The page budget", settings.pages(), 1, settings.tier().maxPages);
        validate(settings.conduct(), settings);
        within("The number of questions", settings.stages().aiQuestions().size(), 0, MOST_QUESTIONS);
        settings.stages()
                .aiQuestions()
                .forEach(question ->
                        within("The length of a question", question.strip().length(), 1, LONGEST_QUESTION));
        Scope scope = settings.scope();
        within(
                "The number of include and exclude patterns",
                scope.include().size() + scope.exclude().size(),
                0,
                MOST_GLOBS);
        Stream.concat(scope.include().stream(), scope.exclude().stream())
                .forEach(glob -> within("The length of an include or exclude pattern", glob.length(), 1, LONGEST_GLOB));
        if (scope.maxDepth() != null) within("The depth limit", scope.maxDepth(), 0, 1_000_000);
        within("The number of listed addresses", scope.onlyUrls().size(), 0, settings.tier().maxPages);
        for (Url url : scope.onlyUrls()) {
            if (!url.isSameSite(settings.startUrl()))
                throw new BadInput(url.withoutCredentials() + " is not on the audited site, "
                        + settings.startUrl().authority() + ".");
        }
    }

    /** The refusal never quotes a header, since that may be a password. */
    public static void validateHeaders(Map<String, String> headers) {
        within("The number of extra headers", headers.size(), 0, MOST_HEADERS);
        headers.forEach((name, value) -> {
            if (!HEADER_NAME.matcher(name).matches()
                    || !HEADER_VALUE.matcher(value).matches()) {
                throw new BadInput("An extra header is malformed; write it as \"Name: value\", in printable ASCII.");
            }
            if (OUR_HEADERS.contains(name.toLowerCase(Locale.ROOT)))
                throw new BadInput("The " + name + " header is the crawler's own and cannot be set.");
        });
    }

    private static void validate(Conduct conduct, AuditSettings settings) {
        within("The gap in milliseconds", conduct.gapMillis(), 0, Limits.MAX_PAUSE_MILLIS);
        within("The number of parallel requests", conduct.parallel(), 1, Limits.MAX_LOCAL_IN_FLIGHT);
        if (conduct.locale() != null && !LOCALE.matcher(conduct.locale()).matches())
            throw new BadInput("\"" + conduct.locale() + "\" is not a locale; write it like de-DE.");
        if (conduct.userAgent() != null
                && (conduct.userAgent().isBlank()
                        || !HEADER_VALUE.matcher(conduct.userAgent()).matches())) {
            throw new BadInput("The user agent must be one line of printable ASCII.");
        }
        if (conduct.robots() == Conduct.RobotsMode.IGNORE && conduct.robotsDraft() != null)
            throw new BadInput("A draft robots.txt cannot be obeyed while robots.txt is ignored; choose one.");
        List<String> loosening = loosening(settings);
        if (settings.trust().basis() == Trust.Basis.NONE && !loosening.isEmpty()) {
            throw new BadInput(loosening.getFirst() + " is only for a local or verified site; if "
                    + settings.startUrl().host() + " is yours, prove it with plumbline verify.");
        }
    }

    /** What these settings ask for that only a trusted target allows. */
    public static List<String> loosening(AuditSettings settings) {
        Conduct conduct = settings.conduct();
        List<String> asked = new ArrayList<>();
        if (conduct.gapMillis() < Limits.GET_GAP_MILLIS) asked.add("A gap under " + Limits.GET_GAP_MILLIS + " ms");
        if (conduct.parallel() > Limits.IN_FLIGHT) asked.add("More than " + Limits.IN_FLIGHT + " parallel requests");
        if (conduct.userAgent() != null) asked.add("Another user agent");
        if (conduct.robots() != Conduct.RobotsMode.OBEY || conduct.robotsDraft() != null)
            asked.add("Another way of reading robots.txt");
        if (conduct.probeBots()) asked.add("Probing under other crawlers' names");
        if (settings.trust().sealedHeaders() != null) asked.add("An extra header");
        return asked;
    }

    private static void within(String what, int value, int least, int most) {
        if (value < least || value > most)
            throw new BadInput(what + " must be from " + least + " to " + most + ", not " + value + ".");
    }
}
