package dev.plumbline.core.queue;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import java.io.IOException;

/**
 * One unit of work.
 *
 * @param audit the key of the audit or access job
 * @param free whether it travels on the free audits' queues
 * @param attempt how many requests this entry has had so far
 * @param recovery whether the step may have been started before: it was redelivered, or sent again by the sweeper
 */
public record Step(
        int formatVersion, Kind kind, String audit, boolean free, int wave, int index, int attempt, boolean recovery) {
    public static final int FORMAT_VERSION = 1;

    public enum Kind {
        /** Reads robots.txt and plans the first wave. */
        GATE,
        /** Requests one entry of a wave. */
        VISIT,
        /** A visit by a worker that has a browser. */
        RENDER,
        /** A visit by a worker that can read documents. */
        DOCUMENT,
        /** A visit that puts a question to a model. */
        ASK,
        /** Works out the findings and publishes the report. */
        FINALIZE,
        /** Checks a part of a list of domains. */
        ACCESS
    }

    public static Step of(Kind kind, String audit, boolean free) {
        return new Step(FORMAT_VERSION, kind, audit, free, 0, 0, 0, false);
    }

    /** A first attempt at another entry of the same audit. */
    public Step at(Kind otherKind, int otherWave, int otherIndex) {
        return new Step(formatVersion, otherKind, audit, free, otherWave, otherIndex, 0, false);
    }

    public Step withAttempt(int next) {
        return new Step(formatVersion, kind, audit, free, wave, index, next, false);
    }

    public Step asRecovery() {
        return new Step(formatVersion, kind, audit, free, wave, index, attempt, true);
    }

    public String toJson() {
        return Json.write(this);
    }

    /** Throws {@link BadInput} for a message that is malformed or of another format version. */
    public static Step fromJson(String json) {
        Step step;
        try {
            step = Json.MAPPER.readValue(json, Step.class);
        } catch (IOException malformed) {
            throw new BadInput("The message is not a step.");
        }
        if (step == null || step.kind == null || step.audit == null || step.wave < 0 || step.index < 0)
            throw new BadInput("The message is not a step.");
        if (step.formatVersion != FORMAT_VERSION)
            throw new BadInput("The message is in format " + step.formatVersion + ", not " + FORMAT_VERSION + ".");
        return step;
    }
}
