package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.access.draft.RobotsFix;
import dev.plumbline.core.access.draft.RobotsTrial;
import dev.plumbline.core.access.job.ListEntry;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.sitemap.SitemapParser;
import dev.plumbline.core.store.Codec;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.PercentEncoding;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.util.Set;

/** The parsers that are our own. An ordinary run replays the inputs that once failed; JAZZER_FUZZ=1 looks for more. */
class ParsersFuzzTest {
    private static final Url BASE = Url.of("https://example.com/a/b?c");

    @FuzzTest(maxDuration = "10m")
    void url(byte[] input) {
        String text = new String(input, UTF_8);
        assertThat(ListEntry.of(text)).isNotNull();
        BASE.resolve(text).ifPresent(url -> {
            assertThat(Url.parse(url.toString())).hasValue(url);
            assertThat(url.origin() + url.pathAndQuery())
                    .isEqualTo(url.withoutCredentials().withoutFragment().toString());
            assertThat(url.asPage().isSameSite(url)).isTrue();
            assertThat(url.port()).isBetween(0, 65_535);
            assertThat(Domains.registrable(url) + PercentEncoding.decode(url.path()))
                    .isNotEmpty();
            assertThat(new AddressGuard(Set.of()).objection(url)).isNotNull();
        });
    }

    @FuzzTest(maxDuration = "10m")
    void robots(byte[] input) {
        assertThat(RobotsTrial.of(input, AccessOptions.STANDARD).bots()).hasSameSizeAs(Bots.ALL);
        Policy policy = Policy.parse("search=allow,training=block");
        try {
            assertThat(RobotsFix.of(RobotsFix.of(input, policy, "robots.txt").file(), policy, "robots.txt")
                            .changed())
                    .isFalse();
        } catch (BadInput refused) {
            assertThat(refused).hasMessageEndingWith(".");
        }
    }

    /** The same bytes as a page, as header values, as llms.txt and as a sitemap, through every check. */
    @FuzzTest(maxDuration = "10m")
    void site(byte[] input) {
        String text = new String(input, UTF_8);
        String header = text.lines().findFirst().orElse("");
        Report report = ScriptedSite.site()
                .llms(Reply.text(text))
                .sitemap(Entry.Kind.SITEMAP, "/sitemap.xml", SitemapParser.parse(input, false, 1 << 20))
                .page(
                        "/",
                        Reply.of("text/html", input)
                                .with("Link", header)
                                .with("X-Robots-Tag", header)
                                .with("Refresh", header)
                                .with("Content-Usage", header))
                .page("/a", "<script type=application/ld+json>" + text + "</script>", "<img srcset='" + text + "'>")
                .report();
        assertThat(Codec.decode(Codec.encode(report), Report.class).pages()).hasSize(2);
    }
}
