package dev.plumbline.core.pipeline;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.stage.AiAnswer;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import org.jspecify.annotations.Nullable;

/** Makes one attempt at one question. */
record Questioner(AuditSettings settings, Url home, Time time) {

    Visitor.Outcome ask(Entry entry, int attempt, @Nullable Models models) {
        if (models == null) return unmeasured(entry, "No model is configured.");
        Stages.Ask ask = askOf(entry);
        return switch (models.ask(ask.model(), ask.question())) {
            case Models.Answered reply ->
                new Visitor.Done(Visit.ofAnswer(entry, AiAnswer.of(ask, reply, home), time.instant()));
            case Models.Unanswered reply ->
                reply.retryAfter() != null && attempt < Limits.THROTTLED_RETRIES
                        ? new Visitor.Again(attempt + 1, reply.retryAfter())
                        : unmeasured(entry, reply.reason());
        };
    }

    Visitor.Done unmeasured(Entry entry, String reason) {
        Stages.Ask ask = askOf(entry);
        return new Visitor.Done(
                Visit.ofAnswer(entry, AiAnswer.notMeasured(ask.question(), ask.model(), reason), time.instant()));
    }

    private Stages.Ask askOf(Entry entry) {
        return settings.stages().asks().get(Integer.parseInt(requireNonNull(entry.agent())));
    }
}
