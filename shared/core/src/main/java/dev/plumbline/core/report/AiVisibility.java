package dev.plumbline.core.report;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.stage.AiAnswer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What robots.txt lets AI crawlers read, beside what models say.
 *
 * @param audit null before a project's first audit has ended
 * @param history the audits that asked questions, newest first
 */
public record AiVisibility(
        @Nullable String audit, @Nullable AccessRow aiAccess, List<AiAnswer> answers, List<Run> history) {
    public static final int LONGEST_HISTORY = 24;
    public static final AiVisibility NONE = new AiVisibility(null, null, List.of(), List.of());

    public record Run(String audit, Instant at, AiAnswer.Tally tally) {
        public static Optional<Run> of(Report report) {
            return Optional.of(answersOf(report))
                    .filter(answers -> !answers.isEmpty())
                    .map(answers -> new Run(report.id(), report.endedAt(), AiAnswer.Tally.of(answers)));
        }
    }

    public static AiVisibility of(Report latest, List<Run> history) {
        return new AiVisibility(latest.id(), latest.aiAccess(), answersOf(latest), history);
    }

    private static List<AiAnswer> answersOf(Report report) {
        return report.stages() == null ? List.of() : report.stages().aiAnswers();
    }
}
