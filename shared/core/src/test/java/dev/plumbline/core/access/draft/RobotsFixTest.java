package dev.plumbline.core.access.draft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.access.Policy;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotsFixTest {
    private static RobotsFix fix(String file, String policy) {
        return RobotsFix.of(file.replace('|', '\n').getBytes(UTF_8), Policy.parse(policy), "robots.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            CCBot=block; ''; UA CCBot|Disallow: /|
            CCBot=block,GPTBot=block; UA *|Disallow: /a; UA *|Disallow: /a||UA GPTBot|UA CCBot|Disallow: /|
            CCBot=block; UA CCBot|Allow: / # why|; UA CCBot|Disallow: / # why|
            CCBot=block; UA CCBot|Disallow: /|Allow: /blog|; UA CCBot|Disallow: /|
            CCBot=block; UA x|UA CCBot|Allow: /|; UA x|Allow: /||UA CCBot|Disallow: /|
            CCBot=block; UA *|Crawl-delay: 2|; UA *|Crawl-delay: 2|Disallow:||UA CCBot|Disallow: /|
            CCBot=allow; UA CCBot|Disallow: /|; UA CCBot|Allow: /|
            CCBot=allow; UA *|Crawl-delay: 2|Disallow: /|Disallow: /admin/|; UA *|Crawl-delay: 2|Disallow: /|Disallow: /admin/||UA CCBot|Crawl-delay: 2|Disallow: /admin/|
            CCBot=allow; UA *|Disallow: /admin/|UA CCBot|Disallow: /|; UA *|Disallow: /admin/|UA CCBot|Disallow: /admin/|
            Googlebot=block; UA *|Disallow: /a|; UA *|Disallow: /a||UA Googlebot|Disallow: /||UA Applebot|Disallow: /a|
            search=allow; UA *|Disallow: /a; UA *|Disallow: /a
            """)
    void makesASmallEdit(String policy, String before, String after) {
        assertThat(new String(fix(before.replace("UA", "User-agent:"), policy).file(), UTF_8))
                .isEqualTo(after.replace("UA", "User-agent:").replace('|', '\n'));
    }

    @Test
    void keepsCommentsSitemapsLineEndingsAndEncoding() {
        String file =
                "\u00ef\u00bb\u00bfUser-agent: CCBot\r\nUser-agent: x\r\nAllow: /\r\n# caf\u00e9\r\nSitemap: https://a.test/s.xml";
        byte[] fixed = RobotsFix.of(file.getBytes(ISO_8859_1), Policy.parse("CCBot=block"), "r")
                .file();
        assertThat(new String(fixed, ISO_8859_1))
                .isEqualTo(file.replace("User-agent: CCBot\r\n", "") + "\r\n\r\nUser-agent: CCBot\r\nDisallow: /\r\n");
    }

    @Test
    void showsTheEditAsADiff() {
        assertThat(fix("User-agent: CCBot|Allow: /|", "CCBot=block,GPTBot=block")
                        .diff())
                .containsExactly(
                        "--- robots.txt",
                        "+++ robots.txt",
                        "@@ -1,2 +1,5 @@",
                        " User-agent: CCBot",
                        "-Allow: /",
                        "+Disallow: /",
                        "+",
                        "+User-agent: GPTBot",
                        "+Disallow: /");
    }

    @Test
    void saysThatACdnWillUndoTheEdit() {
        assertThat(fix(
                                "# BEGIN Cloudflare Managed content|User-agent: CCBot|Disallow: /|# END Cloudflare Managed Content",
                                "CCBot=allow")
                        .notes())
                .singleElement()
                .asString()
                .contains("CDN");
    }

    @Test
    void doesNotBringTheRulesOfAUtf16FileToLife() {
        RobotsFix fix = RobotsFix.of(
                "User-agent: *\nDisallow: /\n".getBytes(java.nio.charset.StandardCharsets.UTF_16),
                Policy.parse("CCBot=block"),
                "r");
        assertThat(new String(fix.file(), UTF_8))
                .isEqualTo("# User-agent: *\n# Disallow: /\n\nUser-agent: CCBot\nDisallow: /\n");
        assertThat(fix.notes().getFirst()).contains("UTF-16");
    }

    @Test
    void refusesToWriteRulesThatCrawlersWouldNotReach() {
        assertThatThrownBy(() -> fix("#".repeat(Limits.ROBOTS_BYTES - 5), "training=block"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("would be over 500 KiB");
    }
}
