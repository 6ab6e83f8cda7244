package dev.plumbline.core.checks.robots;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class RobotsTokenMistyped extends RobotsFileCheck {
    private static final Map<String, String> RETIRED = Map.of("anthropic-ai", "ClaudeBot", "claude-web", "Claude-User");

    /** Other crawlers whose names are one edit from one of ours. */
    private static final Set<String> LOOK_ALIKES =
            Set.of("ccbot", "ocbot", "cbot", "acbot", "dcbot", "mcbot", "ringbot", "pingbot", "lingbot", "kingbot");

    public RobotsTokenMistyped() {
        super(about("robots-token-mistyped", Category.ROBOTS_TXT, Severity.NOTICE)
                .title("User-agent lines that miss their bot")
                .why("A misspelt or retired name matches no crawler, so the group does nothing.")
                .fix("Use the token that the vendor documents."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        return robots.groups().stream()
                .flatMap(group -> group.agents().stream())
                .limit(2_000)
                .flatMap(line -> meant(line.value())
                        .filter(token -> robots.groupsNaming(token).isEmpty())
                        .map(token -> "Line " + line.number() + " (" + line.text() + ") does not reach " + token + ".")
                        .stream());
    }

    private static Optional<String> meant(String value) {
        String token = Group.tokenOf(value).toLowerCase(Locale.ROOT);
        if (Bots.find(token).isPresent() || LOOK_ALIKES.contains(token)) return Optional.empty();
        if (RETIRED.containsKey(token)) return Optional.of(RETIRED.get(token));
        String whole = value.toLowerCase(Locale.ROOT);
        return Bots.TOKENS.stream()
                .filter(known -> token.equals("mozilla")
                        ? whole.contains(known.toLowerCase(Locale.ROOT))
                        : Math.abs(known.length() - whole.length()) <= 1 && Spelling.distance(whole, known) == 1)
                .findFirst();
    }
}
