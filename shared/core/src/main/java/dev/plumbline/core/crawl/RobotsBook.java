package dev.plumbline.core.crawl;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.Product;
import dev.plumbline.core.robots.AgentRules;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The robots.txt rules that one audit obeys, origin by origin. */
public final class RobotsBook {
    private final AuditSettings settings;
    private final Function<Standing.RobotsCopy, SiteFile> stored;
    private final Map<Standing.RobotsCopy, Policy> parsed = new ConcurrentHashMap<>();

    /** An origin's file, and what it tells us. */
    public record Policy(SiteFile file, RobotsTxt robots, AgentRules ours) {
        public boolean isUnreachable() {
            return file.robotsState() == SiteFile.RobotsState.UNREACHABLE;
        }

        public Verdict judge(Url url) {
            return isUnreachable() ? new Verdict(false, null) : ours.judge(url);
        }
    }

    public RobotsBook(AuditSettings settings, Function<Standing.RobotsCopy, SiteFile> stored) {
        this.settings = settings;
        this.stored = stored;
    }

    public boolean ignores(Url url) {
        return settings.conduct().robots() == Conduct.RobotsMode.IGNORE && settings.trusts(url);
    }

    public Policy policyOf(Standing.RobotsCopy copy) {
        return parsed.computeIfAbsent(copy, _ -> read(stored.apply(copy)));
    }

    /** False also where the origin's file has not been read. */
    public boolean allows(Url url, Standing standing) {
        Standing.RobotsCopy copy = standing.robots().get(url.origin());
        return ignores(url) || (copy != null && policyOf(copy).judge(url).allowed());
    }

    Standing.RobotsCopy note(int wave, int index, SiteFile file) {
        Policy policy = read(file);
        var copy = new Standing.RobotsCopy(wave, index, file.readAt(), (int)
                Math.min(policy.ours().crawlDelayMillis(), Limits.MAX_CRAWL_DELAY_MILLIS));
        parsed.put(copy, policy);
        return copy;
    }

    public Policy read(SiteFile file) {
        RobotsTxt robots = file.parseRobots();
        boolean asGooglebot =
                settings.conduct().robots() == Conduct.RobotsMode.GOOGLEBOT && settings.trusts(file.url());
        return new Policy(
                file,
                robots,
                asGooglebot ? robots.rulesFor(Product.BOT_TOKEN, "Googlebot") : robots.rulesFor(Product.BOT_TOKEN));
    }
}
