package dev.plumbline.export.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Destination;
import dev.plumbline.export.text.ComparisonText;
import dev.plumbline.export.text.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final String HOME = "<h1>Home</h1>" + ScriptedSite.links("/a", "/b");
    private final Report before = ScriptedSite.site()
            .page("/", HOME)
            .page("/a", "Text")
            .page("/b", ScriptedSite.links("/gone"))
            .status("/gone", 404)
            .report();

    @Test
    void aPageThatWasNotReachedIsUnknownAndNeverFixed() {
        Comparison comparison = Comparison.of(
                before,
                ScriptedSite.site()
                        .page("/", HOME)
                        .page("/a", "<h1>Mended</h1>")
                        .stopped(StopReason.PAGE_LIMIT)
                        .report());
        assertThat(named(comparison.fixed())).containsExactly("h1-missing /a");
        assertThat(named(comparison.unknown())).contains("h1-missing /b", "link-internal-broken /gone");
        assertThat(named(comparison.added())).containsExactly("crawl-incomplete /");
        assertThat(comparison.changedFields())
                .extracting(Comparison.FieldChange::describe)
                .containsExactly("h1: none → “Mended”");
    }

    @Test
    void aBrokenLinkIsFixedOnceItsSourceNoLongerHasIt() {
        Report after = ScriptedSite.site()
                .page("/", HOME)
                .page("/a", "Text")
                .page("/b", "No link")
                .report();
        assertThat(named(Comparison.of(before, after).fixed())).contains("link-internal-broken /gone");
    }

    @Test
    void aFaultThatManyPagesShareIsPrintedOnce() throws IOException {
        Terminal terminal = new Terminal(new Destination(false, 200, false));
        ComparisonText.findings(terminal, "New", Comparison.of(before, before).remaining(), 10);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        terminal.writeTo(out);
        assertThat(out.toString(java.nio.charset.StandardCharsets.UTF_8)).containsOnlyOnce("No h1 has text");
    }

    @Property(seed = "1", tries = 40)
    void aReportComparedWithItselfHasOnlyWhatRemains(
            @ForAll @net.jqwik.api.constraints.IntRange(max = 600) int number) {
        Report report = ScriptedSite.site()
                .page("/", HOME)
                .status("/a", 200 + number % 400)
                .page("/b", ScriptedSite.prose(number, number))
                .report();
        Comparison same = Comparison.of(report, report);
        assertThat(List.of(same.added(), same.fixed(), same.unknown(), same.changedFields(), same.regressions()))
                .allMatch(List::isEmpty);
        assertThat(same.remaining())
                .hasSize(report.issues().stream().mapToInt(Issue::count).sum());
    }

    private static List<String> named(List<Finding> findings) {
        return findings.stream()
                .map(one -> one.id() + " " + Url.of(one.url()).path())
                .toList();
    }
}
