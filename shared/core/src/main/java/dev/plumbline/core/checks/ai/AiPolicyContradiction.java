package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.EffectivePolicy;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class AiPolicyContradiction extends Check {

    public AiPolicyContradiction() {
        super(about("ai-policy-contradiction", Category.AI_READINESS, Severity.WARNING)
                .title("Usage signals that contradict each other")
                .why("Each crawler picks the signal that it knows, so the outcome is not the one that you chose.")
                .fix("Say the same in robots.txt rules, Content-Signal, Content-Usage and the licence.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        EffectivePolicy policy = site.access().effectivePolicy();
        if (policy == null) findings.notChecked("robots.txt could not be read.");
        else
            policy.contradictions().forEach(sentence -> findings.add(site.home().at("/robots.txt"), sentence));
    }
}
