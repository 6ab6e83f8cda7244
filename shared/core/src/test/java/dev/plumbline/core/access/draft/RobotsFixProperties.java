package dev.plumbline.core.access.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RobotsFixProperties {
    @Provide
    Arbitrary<List<String>> files() {
        Arbitrary<String> patterns =
                Arbitraries.of("", "/", "/", "/*", "*", "/$", "/a", "/a/b", "/*.pdf$", "/index.html", "a");
        return Arbitraries.frequencyOf(
                        net.jqwik.api.Tuple.of(
                                5,
                                Arbitraries.of(
                                                "*",
                                                "GPTBot",
                                                "ccbot",
                                                "Googlebot",
                                                "Applebot/1.0",
                                                "OAI-SearchBot",
                                                "Other")
                                        .map("User-agent: "::concat)),
                        net.jqwik.api.Tuple.of(3, patterns.map("Disallow: "::concat)),
                        net.jqwik.api.Tuple.of(2, patterns.map("Allow: "::concat)),
                        net.jqwik.api.Tuple.of(
                                1, Arbitraries.of("", "# note", "Crawl-delay: 1", "Sitemap: https://a.test/s")))
                .list()
                .ofMaxSize(16);
    }

    @Property(seed = "5", tries = 200)
    void thePolicyHoldsAndNothingElseChanges(@ForAll("files") List<String> lines) {
        String file = String.join("\n", lines);
        for (String policy : FixContract.POLICIES) {
            FixContract.check(
                    file.getBytes(UTF_8), policy, List.of("/", "/a", "/a/b", "/a/b.pdf", "/z", "/index.html"), file);
        }
    }
}
