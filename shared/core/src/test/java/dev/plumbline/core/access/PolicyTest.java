package dev.plumbline.core.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.robots.RobotsTxt;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
    @Test
    void aTokenOutranksItsKindInAnyOrderAndLetterCase() {
        Policy policy = Policy.parse(" gptbot = ALLOW, Training=block,");
        assertThat(policy.allows())
                .containsEntry(Bots.named("GPTBot"), true)
                .containsEntry(Bots.named("CCBot"), false)
                .doesNotContainKey(Bots.named("Googlebot"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            trainning=block;               did you mean "training"
            GTPBot=block;                  did you mean "GPTBot"
            training=blok;                 did you mean "block"
            training=disallow;             did you mean "block"
            training;                      is not NAME=allow or NAME=block
            search=allow,search=block;     both allows and blocks search
            ,;                             is empty
            """)
    void refusesWithTheNearestWord(String text, String message) {
        assertThatThrownBy(() -> Policy.parse(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            allow; User-agent: *|Disallow: /;                 CCBot should be allowed, but line 2 (Disallow: /) blocks it.
            allow; User-agent: *|Disallow: /admin/;
            block; User-agent: *|Disallow: /*|Allow: /;
            block; User-agent: *|Disallow: /|Allow: /blog;    CCBot should be blocked, but line 3 (Allow: /blog) leaves some paths open.
            block; User-agent: *|Disallow: /$;                CCBot should be blocked, but line 2 (Disallow: /$) leaves some paths open.
            block; User-agent: *|Allow: /;                    CCBot should be blocked, but line 2 (Allow: /) lets it in.
            block; User-agent: CCBot|Disallow: /a;            CCBot should be blocked, but its group on line 1 leaves / open.
            block; User-agent: other|Disallow: /;             CCBot should be blocked, but no line addresses it.
            """)
    void namesBotAndLine(String wish, String file, @Nullable String departure) {
        BotAccess bot = BotRules.of(
                        RobotsTxt.parse(file.replace('|', '\n').getBytes(UTF_8)), List.of(Bots.named("CCBot")))
                .access(List.of("/"))
                .getFirst();
        assertThat(Policy.parse("CCBot=" + wish).departure(bot).orElse(null)).isEqualTo(departure);
    }
}
