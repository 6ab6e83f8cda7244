package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.ManagedSection;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.robots.RobotsFileCheck;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Group;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@AutoService(Check.class)
public final class AiManagedBlockConflict extends RobotsFileCheck {

    public AiManagedBlockConflict() {
        super(about("ai-managed-block-conflict", Category.AI_READINESS, Severity.WARNING)
                .title("A CDN's robots.txt section opposes the site's own")
                .why(
                        "The CDN adds rules that the site's own part of the file contradicts, so one of the two does not hold.")
                .fix("Change the CDN's managed robots.txt setting, or the site's own group, so that they agree."));
    }

    @Override
    protected Stream<String> faults(RobotsTxt robots, SiteFile file) {
        return ManagedSection.in(file.body()).stream()
                .flatMap(section -> Bots.TOKENS.stream().flatMap(token -> conflict(robots, section, token).stream()));
    }

    private static Optional<String> conflict(RobotsTxt robots, ManagedSection section, String token) {
        Map<Boolean, List<Group>> managed = robots.groupsNaming(token).stream()
                .collect(Collectors.partitioningBy(
                        group -> section.contains(group.agents().getFirst().number())));
        if (managed.values().stream().anyMatch(List::isEmpty)
                || managed.values().stream()
                                .map(groups -> new RobotsTxt(List.of(), groups)
                                        .rulesFor(token)
                                        .judge("/")
                                        .allowed())
                                .distinct()
                                .count()
                        == 1) return Optional.empty();
        Verdict merged = robots.rulesFor(token).judge("/");
        return Optional.of("The two parts disagree on " + token + ". Merged, it is " + BotAccess.Outcome.of(merged)
                + (merged.rule() == null ? "" : " by " + merged.rule().cited()) + ".");
    }
}
