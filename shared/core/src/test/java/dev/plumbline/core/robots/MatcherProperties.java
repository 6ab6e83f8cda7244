package dev.plumbline.core.robots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MatcherProperties {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings().withChars("ab/").ofMaxLength(90);
    }

    @Provide
    Arbitrary<String> patterns() {
        return Arbitraries.strings().withChars("ab/*$").ofMaxLength(6);
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.oneOf(
                        Arbitraries.of("foo", "bar", "*").map("User-agent: "::concat),
                        patterns().map("Allow: /"::concat),
                        patterns().map("Disallow: /"::concat))
                .list()
                .ofMaxSize(20);
    }

    @Property(seed = "1", tries = 2000)
    void aPatternMatchesAsItsRegularExpressionDoes(@ForAll("patterns") String pattern, @ForAll("texts") String path) {
        String regex = pattern.replaceAll("\\$(?!$)", "[\\$]").replace("*", ".*");
        assertThat(new PathPattern(pattern).matches(new PathText(path)))
                .isEqualTo(Pattern.compile(regex).matcher(path).lookingAt());
    }

    @Property(seed = "2", tries = 60)
    void theIndexFindsWhatAPlainSearchFinds(@ForAll("texts") String text, @ForAll("texts") String other) {
        SubstringIndex index = new SubstringIndex(text);
        String source = text + other;
        for (int start = 0; start < source.length(); start++) {
            String literal = source.substring(start, Math.min(source.length(), start + 1 + start % 7));
            for (int from = 0; from <= text.length(); from += 5) {
                int found = text.indexOf(literal, from);
                assertThat(index.endOfFirst(literal, from)).isEqualTo(found < 0 ? -1 : found + literal.length());
            }
        }
    }

    @Property(seed = "3", tries = 500)
    void aPanelAgreesWithEachCrawlerAlone(@ForAll("lines") List<String> lines, @ForAll("texts") String path) {
        RobotsTxt robots = RobotsTxt.parse(String.join("\n", lines).getBytes(UTF_8));
        List<AgentRules> alone =
                Stream.of("foo", "bar", "baz").map(robots::rulesFor).toList();
        assertThat(new Panel(alone.stream().map(AgentRules::groups).toList()).judge("/" + path))
                .isEqualTo(alone.stream().map(rules -> rules.judge("/" + path)).toList());
    }

    @Property(seed = "4", tries = 300)
    void anyBytesParse(@ForAll byte[] noise) {
        String file = new String(noise, ISO_8859_1) + "\nUser-agent: foo\nDisallow: /a";
        assertThat(RobotsTxt.parse(file.getBytes(ISO_8859_1))
                        .rulesFor("foo")
                        .judge("/a")
                        .allowed())
                .isFalse();
    }
}
