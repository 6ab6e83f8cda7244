package dev.plumbline.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What the pipeline relies on in a queue. Every adapter runs it. */
public abstract class QueueContract {
    protected abstract StepQueue queue();

    /** Waits for the next step of the given step's kind and tier, and takes it off the queue. */
    protected abstract Step receive(Step like) throws Exception;

    @Test
    void everyKindOfStepArrivesAsItWasSent() throws Exception {
        for (Step.Kind kind : Step.Kind.values()) {
            for (boolean free : new boolean[] {true, false}) {
                Step step = Step.of(kind, "contract", free)
                        .at(kind, 7, 42)
                        .withAttempt(2)
                        .asRecovery();
                queue().send(step);
                assertThat(receive(step)).isEqualTo(step);
            }
        }
    }

    @Test
    void aDelayedStepIsOvertakenAndNeverEarly() throws Exception {
        Step late = Step.of(Step.Kind.VISIT, "late", false);
        Step soon = Step.of(Step.Kind.VISIT, "soon", false);
        long sent = System.nanoTime();
        queue().send(late, Duration.ofMillis(1_500));
        queue().send(soon);
        assertThat(receive(soon)).isEqualTo(soon);
        assertThat(receive(late)).isEqualTo(late);
        assertThat(Duration.ofNanos(System.nanoTime() - sent)).isGreaterThanOrEqualTo(Duration.ofMillis(1_500));
    }
}
