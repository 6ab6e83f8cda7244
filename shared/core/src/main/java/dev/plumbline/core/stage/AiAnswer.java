package dev.plumbline.core.stage;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one model said to one question.
 *
 * @param model null when none is configured
 * @param unmeasured why there is no answer; {@code named} and {@code cited} are then null, not false
 * @param named whether the words hold the site's domain or its name
 * @param cited whether a source or a link leads to the site
 * @param citedInstead the other domains that it cites
 */
public record AiAnswer(
        String question,
        @Nullable String model,
        @Nullable String unmeasured,
        @Nullable String answer,
        @Nullable Boolean named,
        @Nullable Boolean cited,
        List<String> citedInstead) {
    private static final int LONGEST_KEPT = 6_000;
    private static final int MOST_DOMAINS = 20;
    /** A shorter name is too often an ordinary word. */
    private static final int SHORTEST_NAME = 4;

    private static final Pattern LINK = Pattern.compile("(?i)https?://[^\\s/?#<>\"'`()\\[\\]*,;]++");

    /** How a site fared in the answers that were measured. */
    public record Tally(
            int asked,
            int measured,
            @Nullable Integer named,
            @Nullable Integer cited) {
        public static Tally of(List<AiAnswer> answers) {
            int measured = count(answers, answer -> answer.unmeasured() == null);
            return measured == 0
                    ? new Tally(answers.size(), 0, null, null)
                    : new Tally(
                            answers.size(),
                            measured,
                            count(answers, answer -> Boolean.TRUE.equals(answer.named())),
                            count(answers, answer -> Boolean.TRUE.equals(answer.cited())));
        }

        private static int count(List<AiAnswer> answers, Predicate<AiAnswer> test) {
            return (int) answers.stream().filter(test).count();
        }

        public String inWords() {
            if (measured == 0) return "Unmeasured: no model answered.";
            return "Named in " + named + " and cited in " + cited + " of " + measured
                    + (measured == 1 ? " answer" : " answers")
                    + (asked == measured ? "." : "; " + (asked - measured) + " unmeasured.");
        }
    }

    public static AiAnswer notMeasured(String question, @Nullable String model, String reason) {
        return new AiAnswer(question, model, reason, null, null, null, List.of());
    }

    public static AiAnswer of(Stages.Ask ask, Models.Answered reply, Url site) {
        String text = reply.text();
        String own = Domains.registrable(site);
        List<String> cited = Stream.concat(
                        reply.sources().stream(),
                        LINK.matcher(text).results().map(link -> link.group().replaceFirst("[.:!]$", "")))
                .flatMap(source -> Url.parse(source).stream())
                .map(Domains::registrable)
                .distinct()
                .toList();
        return new AiAnswer(
                ask.question(),
                ask.model(),
                null,
                text.length() > LONGEST_KEPT ? text.substring(0, LONGEST_KEPT) + "…" : text,
                mention(site, own)
                        .matcher(text.replaceAll("(?i)https?://[!-~]++", " "))
                        .find(),
                cited.contains(own),
                cited.stream()
                        .filter(domain -> !domain.equals(own))
                        .limit(MOST_DOMAINS)
                        .toList());
    }

    /** For blue-boats.com: that domain, "Blue Boats" or "blueboats", but not blue-boats.org. */
    private static Pattern mention(Url site, String domain) {
        String name = domain.split("\\.", 2)[0].replace("-", "");
        String spelled =
                name.chars().mapToObj(Character::toString).map(Pattern::quote).collect(joining("[ -]?"));
        String orName = site.hasIpHost() || name.length() < SHORTEST_NAME ? "" : "|" + spelled;
        return Pattern.compile("(?i)(?<![\\p{L}\\d-])(" + Pattern.quote(domain) + orName + ")(?![a-z\\d-]|\\.[a-z])");
    }

    public String verdict() {
        if (unmeasured != null) return "Unmeasured";
        return Boolean.TRUE.equals(cited) ? "Cited" : Boolean.TRUE.equals(named) ? "Named" : "Absent";
    }
}
