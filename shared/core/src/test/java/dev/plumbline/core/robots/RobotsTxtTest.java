package dev.plumbline.core.robots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RobotsTxtTest {
    private static RobotsTxt parse(String text) {
        return RobotsTxt.parse(text.replace('|', '\n').getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            User-agent: *|Disallow: /;                                         /a;         false; 2
            User-agent: *|Disallow:;                                           /a;         true;  0
            User-agent: *|Disallow: /a|Allow: /a/b;                            /a/b;       true;  3
            User-agent: *|Disallow: /a|Allow: /a;                              /a;         true;  3
            User-agent: *|Disallow: /a|Disallow: /a;                           /a;         false; 2
            User-agent: *|Disallow: /A;                                        /a;         true;  0
            User-agent: *|Disallow: /*.pdf$;                                   /a.pdf;     false; 2
            User-agent: *|Disallow: /*.pdf$;                                   /a.pdf?x;   true;  0
            User-agent: *|Disallow: /a$b;                                      /a$b;       false; 2
            User-agent: *|Disallow: /é;                                        /%c3%a9;    false; 2
            User-agent: *|Disallow: /|Allow: /d/index.html;                    /d/;        true;  3
            User-agent: *|Disallow: /|User-agent: FOO/1.0;                     /a;         true;  0
            User-agent: foo-bar|Disallow: /;                                   /a;         true;  0
            User-agent: foo|Disallow: /a|User-agent: foo|Disallow: /b;         /b;         false; 4
            User-agent: foo|Crawl-delay: 1||User-agent: bar|Disallow: /;       /a;         false; 5
            Disallow: /|User-agent: *;                                         /a;         true;  0
            useragent foo|dissalow /a # why;                                   /a;         false; 2
            """)
    void namesTheDecidingLine(String file, String path, boolean allowed, int line) {
        Verdict verdict = parse(file).rulesFor("foo").judge(path);
        assertThat(verdict.allowed()).isEqualTo(allowed);
        assertThat(verdict.rule() == null ? 0 : verdict.rule().line()).isEqualTo(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void readsAByteOrderMarkAndEveryLineEnding(String ending) {
        RobotsTxt robots = parse("\uFEFFUser-agent: *" + ending + ending + "Disallow: /a # why" + ending);
        assertThat(robots.rulesFor("foo").judge("/a").rule())
                .isEqualTo(new Rule(Rule.Type.DISALLOW, "/a", 3, "Disallow: /a"));
    }

    @Test
    void fallsBackThroughTheTokensInOrder() {
        RobotsTxt robots = parse("User-agent: *|Disallow: /a|User-agent: bar|Disallow: /b");
        assertThat(robots.rulesFor("foo", "bar").token()).isEqualTo("bar");
        assertThat(robots.rulesFor("foo", "baz").token()).isEqualTo("*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            User-agent: *|Crawl-delay: 0.5;                                    500
            User-agent: *|Crawl-delay: soon;                                   0
            User-agent: *|Crawl-delay: -3;                                     0
            User-agent: bar|Crawl-delay: 9|User-agent: foo|Disallow: /a;       0
            User-agent: *|Crawl-delay: 9|Allow: /|User-agent: foo|Allow: /;    0
            """)
    void takesTheCrawlDelayMeantForUs(String file, long millis) {
        assertThat(parse(file).rulesFor("foo").crawlDelayMillis()).isEqualTo(millis);
    }

    @Test
    void listsEachSitemapOnce() {
        assertThat(parse("Sitemap: https://a.test/s|User-agent: *|SITEMAP: https://a.test/s|Sitemap:")
                        .sitemaps())
                .containsExactly("https://a.test/s");
    }
}
