package dev.plumbline.core.queue;

import java.time.Duration;

/** Delivers each step at least once, in any order. */
public interface StepQueue {
    /** An adapter may round the delay up to whole seconds. */
    void send(Step step, Duration delay);

    default void send(Step step) {
        send(step, Duration.ZERO);
    }
}
