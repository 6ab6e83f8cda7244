package dev.plumbline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.base.Product;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void printsTheVersion() {
        assertThat(Run.of("--version")).isEqualTo(new Run(0, "plumbline " + Product.VERSION + "\n", ""));
        assertThat(Run.of("-V").out()).isEqualTo(Run.of("--version").out());
    }

    @Test
    void everyCommandHasHelpAndCompletion() {
        String script = Run.of("completion").out();
        for (String name : Commands.byName().keySet()) {
            assertThat(Run.of().out()).contains("  " + name);
            assertThat(Run.of("help", name).out()).startsWith("Usage: plumbline " + name);
            assertThat(script).contains("_picocli_plumbline_" + name);
        }
    }

    @Test
    void aMistypedCommandOrOptionGetsTheNearestOne() {
        assertThat(Run.of("completoin"))
                .isEqualTo(new Run(2, "", "plumbline: Unknown command \"completoin\"; did you mean \"completion\"?\n"));
        assertThat(Run.of("--hlep=secret").err())
                .isEqualTo("plumbline: Unknown option \"--hlep\"; did you mean \"--help\"?\n");
        assertThat(Run.of("example.com").err()).contains("plumbline audit example.com");
    }
}
