package dev.plumbline.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;

/** The crawler policy, judged by a server's log. */
public final class Politeness {
    private static final long TOLERANCE_MILLIS = 5;

    private Politeness() {}

    public static void assertObeyed(List<MockSite.Hit> log) {
        for (int i = 1; i < log.size(); i++) {
            MockSite.Hit before = log.get(i - 1);
            boolean light = before.method().equals("HEAD")
                    || Set.of("/robots.txt", "/llms.txt").contains(before.path());
            assertThat(millisBetween(before, log.get(i)))
                    .as("the gap after %s %s", before.method(), before.path())
                    .isGreaterThanOrEqualTo((double) (light ? 50 : 250) - TOLERANCE_MILLIS);
        }
        assertThat(log).isNotEmpty().allMatch(hit -> hit.inFlight() <= 3, "at most 3 in flight");
    }

    public static double millisBetween(MockSite.Hit first, MockSite.Hit second) {
        return (second.startNanos() - first.startNanos()) / 1e6;
    }
}
