package dev.plumbline.aws;

import dev.plumbline.core.queue.Step;
import dev.plumbline.core.queue.StepQueue;
import java.time.Duration;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Sends each step to the queue of the function that runs it. Free and paid audits share no queue. */
public final class SqsQueues implements StepQueue {
    private static final long LONGEST_DELAY_SECONDS = 900;

    private final SqsClient sqs;
    private final Urls free;
    private final Urls paid;

    /** The queues of one class of audit. A free one never sends to the last two. */
    public record Urls(String robots, String page, String finalizer, String render, String document) {
        public static Urls of(Environment environment, String prefix) {
            return new Urls(
                    environment.require(prefix + "_ROBOTS_QUEUE"),
                    environment.require(prefix + "_PAGE_QUEUE"),
                    environment.require(prefix + "_FINALIZER_QUEUE"),
                    environment.require("RENDER_QUEUE"),
                    environment.require("DOCUMENT_QUEUE"));
        }

        public String of(Step.Kind kind) {
            return switch (kind) {
                case GATE, ACCESS, ASK -> robots;
                case RENDER -> render;
                case DOCUMENT -> document;
                case VISIT -> page;
                case FINALIZE -> finalizer;
            };
        }

        Stream<String> all() {
            return Stream.of(robots, page, finalizer, render, document);
        }
    }

    public SqsQueues(SqsClient sqs, Urls free, Urls paid) {
        this.sqs = sqs;
        this.free = free;
        this.paid = paid;
    }

    /** A step that is due after SQS's longest delay comes early, and defers itself again. */
    @Override
    public void send(Step step, Duration delay) {
        String url = (step.free() ? free : paid).of(step.kind());
        sqs.sendMessage(send -> send.queueUrl(url).messageBody(step.toJson()).delaySeconds(seconds(delay)));
    }

    /** Brings a received message back sooner than its queue's visibility timeout would. */
    public void redeliver(String queueArn, String receiptHandle, Duration delay) {
        String name = queueArn.substring(queueArn.lastIndexOf(':') + 1);
        String url = Stream.concat(free.all(), paid.all())
                .filter(candidate -> candidate.endsWith("/" + name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Not one of our queues: " + queueArn));
        sqs.changeMessageVisibility(
                change -> change.queueUrl(url).receiptHandle(receiptHandle).visibilityTimeout(seconds(delay)));
    }

    private static int seconds(Duration delay) {
        return (int) Math.clamp(Math.ceilDiv(delay.toMillis(), 1000), 0, LONGEST_DELAY_SECONDS);
    }
}
