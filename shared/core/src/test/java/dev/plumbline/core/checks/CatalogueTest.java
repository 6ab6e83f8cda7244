package dev.plumbline.core.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.Reply;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    @Test
    void everyCheckHasACaseThatFiresAndOneOfItsTrap() throws ReflectiveOperationException {
        List<String> covered = new ArrayList<>();
        for (var cases : new ClassFileImporter()
                .importPackagesOf(CheckCases.class)
                .get(CheckCases.class)
                .getSubclasses()) {
            ((CheckCases) cases.reflect().getDeclaredConstructor().newInstance())
                    .cases.values().stream()
                            .filter(one -> !one.firing.isEmpty() && !one.traps.isEmpty())
                            .forEach(one -> covered.add(one.id));
        }
        assertThat(covered).containsExactlyInAnyOrderElementsOf(Catalogue.ids());
    }

    @Test
    void everyCheckExplainsItselfAndYieldsOnlyToChecksThatExist() {
        List<String> ids = Catalogue.ids();
        assertThat(Catalogue.load()).extracting(Check::about).allSatisfy(about -> {
            assertThat(about.title()).isNotBlank();
            assertThat(List.of(about.why(), about.fix())).allMatch(text -> text.matches("(?s).*[.\"]"));
            assertThat(ids).containsAll(about.yieldsTo());
        });
    }

    @Test
    void aFaultInATemplateIsOneCause() {
        Issue issue =
                CheckCases.pages(900, n -> "/p" + n, _ -> CheckCases.doc("", "<img src=/logo.png>"))
                        .report()
                        .issues()
                        .stream()
                        .filter(one -> one.id().equals("image-alt-missing"))
                        .findFirst()
                        .orElseThrow();
        assertThat(issue.causes())
                .singleElement()
                .satisfies(cause -> assertThat(cause.urls()).hasSize(900));
        assertThat(issue.singles()).isEmpty();
    }

    @Test
    void blockingTrainingAndLackingLlmsTxtCostNothing() {
        Report open = CheckCases.robots("User-agent: *\nAllow: /")
                .llms(Reply.text("# Site"))
                .report();
        Report closed = CheckCases.robots("User-agent: GPTBot\nUser-agent: ChatGPT-User\nDisallow: /")
                .llms(Reply.status(404))
                .report();
        assertThat(closed.score()).isEqualTo(open.score());
        assertThat(closed.categoryScores()).containsEntry("ai-readiness", 100);
    }
}
