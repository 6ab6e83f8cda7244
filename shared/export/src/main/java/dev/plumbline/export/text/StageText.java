package dev.plumbline.export.text;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.report.AiVisibility;
import dev.plumbline.core.stage.AiAnswer;
import dev.plumbline.core.stage.StageResults;
import dev.plumbline.export.access.AccessText;
import dev.plumbline.export.summary.Words;
import dev.plumbline.export.text.Terminal.Style;
import java.util.List;

/** The optional stages' results for a terminal. */
public final class StageText {
    private static final int LABEL_WIDTH = 12;
    private static final int LISTED = 10;

    private StageText() {}

    static void summary(Terminal terminal, StageResults stages) {
        if (!stages.rendered().isEmpty()) {
            terminal.heading("Rendered " + stages.pagesRendered() + " of "
                    + Words.count(stages.rendered().size(), "page"));
            stages.mostChanged().stream()
                    .filter(page -> page.wordsAdded() > 0)
                    .limit(3)
                    .forEach(page -> terminal.line(
                            2,
                            Style.PLAIN,
                            page.url() + ": " + Words.count(page.raw().words(), "word") + " without scripts, "
                                    + page.after().words() + " with them"));
            stages.rendered().stream()
                    .filter(page -> page.problem() != null)
                    .limit(LISTED)
                    .forEach(page -> terminal.line(2, Style.YELLOW, page.url() + ": " + page.problem()));
        }
        if (!stages.documents().isEmpty()) {
            terminal.heading("Read " + stages.documentsRead() + " of "
                    + Words.count(stages.documents().size(), "document"));
            stages.documents().stream()
                    .limit(LISTED)
                    .forEach(file -> terminal.line(
                            2,
                            Style.PLAIN,
                            file.url() + ": "
                                    + requireNonNullElse(
                                            file.problem(),
                                            requireNonNullElse(file.title(), "No title") + ", "
                                                    + Words.count(file.words(), "word"))));
        }
        if (!stages.aiAnswers().isEmpty()) answers(terminal, stages.aiAnswers());
    }

    public static Terminal visibility(Terminal terminal, AiVisibility visibility) {
        AccessRow access = visibility.aiAccess();
        if (access == null) {
            terminal.line(0, Style.PLAIN, "No audit of this project has ended yet.");
            return terminal;
        }
        AccessText.bots(terminal, access.bots());
        terminal.line(2, Style.DIM, AccessRow.CAVEAT);
        answers(terminal, visibility.answers());
        if (visibility.history().size() > 1) {
            terminal.heading("History");
            visibility
                    .history()
                    .forEach(run -> terminal.line(
                            2,
                            Style.PLAIN,
                            Words.date(run.at()) + ": " + run.tally().inWords()));
        }
        return terminal;
    }

    private static void answers(Terminal terminal, List<AiAnswer> answers) {
        terminal.heading("AI answers");
        terminal.line(
                2,
                Style.PLAIN,
                answers.isEmpty()
                        ? "Unmeasured: this audit asked no questions."
                        : AiAnswer.Tally.of(answers).inWords());
        for (AiAnswer answer : answers) {
            terminal.labelled(
                    Style.BOLD,
                    answer.verdict(),
                    LABEL_WIDTH,
                    Style.PLAIN,
                    answer.question() + (answer.model() == null ? "" : " (" + answer.model() + ")"));
            if (answer.unmeasured() != null) terminal.line(2 + LABEL_WIDTH, Style.DIM, answer.unmeasured());
            if (!answer.citedInstead().isEmpty())
                terminal.line(2 + LABEL_WIDTH, Style.DIM, "Cites " + String.join(", ", answer.citedInstead()));
        }
    }
}
