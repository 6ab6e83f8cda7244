package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayList;
import java.util.List;

@AutoService(Check.class)
public final class AiBotRefusedAtEdge extends Check {

    public AiBotRefusedAtEdge() {
        super(about("ai-bot-refused-at-edge", Category.AI_READINESS, Severity.WARNING)
                .title("A firewall turns away bots that robots.txt allows")
                .why(
                        "The bot may never get the page. This is only a hint, since a firewall rightly refuses an impostor, as our probe is.")
                .fix("Look in the firewall's or the CDN's bot settings and logs for how the real bot is treated.")
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        List<Visit> probes = site.visits(Entry.Kind.BOT_PROBE);
        if (probes.stream()
                .noneMatch(probe ->
                        probe.entry().agent() == null && site.describe(probe).isSuccess())) {
            findings.notChecked(
                    probes.isEmpty()
                            ? "The site was not probed under other crawlers' names."
                            : "The control request did not succeed.");
            return;
        }
        List<String> refused = new ArrayList<>();
        for (Visit probe : probes) {
            String token = probe.entry().agent();
            Address answer = site.describe(probe);
            boolean turnedAway = answer.botWall() != null || answer.status() == 403 || answer.status() == 429;
            if (token != null && turnedAway && site.verdict(probe.url(), token).allowed())
                refused.add(token + " (" + (answer.botWall() == null ? answer.status() : "a challenge") + ")");
        }
        if (!refused.isEmpty())
            findings.add(
                    site.home(),
                    "Our own request succeeded, but these names were refused: " + String.join(", ", refused) + ".");
    }
}
