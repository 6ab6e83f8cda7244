package dev.plumbline.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import dev.plumbline.core.testing.QueueContract;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LocalQueueTest extends QueueContract {
    private final LocalQueue queue = new LocalQueue(2);
    private final BlockingQueue<Step> delivered = new LinkedBlockingQueue<>();

    @BeforeEach
    void start() {
        queue.deliverTo(
                step -> {
                    if (step.audit().equals("failing") && !step.recovery()) throw new IllegalStateException();
                    delivered.add(step);
                },
                (step, _) -> queue.send(step.asRecovery()));
    }

    @AfterEach
    void stop() {
        queue.close();
    }

    @Override
    protected StepQueue queue() {
        return queue;
    }

    @Override
    protected Step receive(Step like) throws InterruptedException {
        return delivered.poll(30, TimeUnit.SECONDS);
    }

    @Test
    void aFailedStepIsHandedBack() throws InterruptedException {
        Step step = Step.of(Step.Kind.VISIT, "failing", true);
        queue.send(step);
        assertThat(receive(step)).isEqualTo(step.asRecovery());
    }
}
