package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.robots.BlockedBots;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.site.Site;
import java.util.List;
import java.util.Map;

@AutoService(Check.class)
public final class AiTrainingPolicyUneven extends Check {

    public AiTrainingPolicyUneven() {
        super(about("ai-training-policy-uneven", Category.AI_READINESS, Severity.NOTICE)
                .title("Some training crawlers are blocked and others are not")
                .why("That may reflect a licence deal, or a list that has fallen behind.")
                .fix("To refuse them all: plumbline robots fix --policy training=block.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT)
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        Map<Bot, Verdict> verdicts = BlockedBots.verdicts(site, Bots.ofKind(Bot.Kind.TRAINING), findings);
        List<String> open = verdicts.entrySet().stream()
                .filter(one -> one.getValue().allowed())
                .map(one -> one.getKey().token())
                .toList();
        if (!open.isEmpty())
            BlockedBots.evidence(verdicts)
                    .ifPresent(evidence ->
                            findings.add(site.home(), evidence + " Still allowed: " + String.join(", ", open) + "."));
    }
}
