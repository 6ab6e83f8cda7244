package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class AiVendorFallback extends Check {

    public AiVendorFallback() {
        super(about("ai-vendor-fallback", Category.AI_READINESS, Severity.NOTICE)
                .title("Bots that follow another bot's rules")
                .why("Where no group names them, these bots obey a search engine's group and not the * group.")
                .fix("Give the bot a group of its own, so that nothing is left to its vendor.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT)
                .unscored());
    }

    @Override
    public void site(Site site, Findings findings) {
        RobotsTxt robots = site.robots(site.home());
        boolean general = robots.rulesFor().judge(site.home()).allowed();
        boolean google = site.googlebot(site.home()).allowed();
        String state = general ? "shut out" : "let in";
        Url file = site.home().at("/robots.txt");
        if (robots.groupsNaming("Applebot").isEmpty() && google != general)
            findings.add(file, "Applebot is " + state + " by Googlebot's group, though the * group says otherwise.");
        boolean searchDiffers =
                google != general || site.verdict(site.home(), "Bingbot").allowed() != general;
        if (robots.groupsNaming("Amzn-SearchBot").isEmpty() && searchDiffers)
            findings.add(
                    file,
                    "Amzn-SearchBot may be " + state
                            + " by another search bot's group; Amazon does not say whose it follows.");
    }
}
