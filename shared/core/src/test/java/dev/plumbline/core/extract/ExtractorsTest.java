package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.base.BadInput;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractorsTest {
    private static final String PAGE = "<h1>Tours</h1><p class=price>12 €</p><a href=/a>One</a><a href=/b>Two</a>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            css:.price                   | 12 €
            css:body:has(h1):has(p) a@href | /a,/b
            xpath://a/@href              | /a,/b
            xpath:count(//a)             | 2
            xpath:normalize-space(//h1)  | Tours
            xpath:string(//h2)           | ''
            regex:(\\d+) €               | 12
            """)
    void takesValues(String rule, String values) {
        assertThat(String.join(",", extract(rule, PAGE))).isEqualTo(values);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "css:[",
                "css:a:has(~ b:has(~ i))",
                "xpath://[",
                "xpath:document('http://127.0.0.1:1/')",
                "regex:(a",
                "price"
            })
    void aBadRuleIsRefusedBeforeTheCrawl(String rule) {
        assertThatThrownBy(() -> Extractors.validate(Map.of("column", rule)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("\"column\"");
    }

    @Test
    void noRuleCanHangAnAudit() {
        String page = "<p>" + "a".repeat(5_000) + "!</p>" + "<i>x</i>".repeat(20_000);
        assertThat(extract("xpath://*[count(//*[count(//*) > 1]) > 1]", page)).containsExactly(Extractors.GAVE_UP);
        assertThat(extract("regex:(a+)+b", page)).isEmpty();
        assertThat(extract("css:p:matches((a+)+(a+)+b)", page)).isEmpty();
    }

    private static List<String> extract(String rule, String html) {
        return Extracted.factsOf(html.getBytes(UTF_8), new Analysis(List.of(), Map.of(), Map.of("column", rule), null))
                .extracted()
                .get("column");
    }
}
