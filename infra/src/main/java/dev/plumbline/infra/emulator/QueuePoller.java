package dev.plumbline.infra.emulator;

import dev.plumbline.core.base.Json;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.FunctionSpec;
import dev.plumbline.infra.template.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;

/** Lambda's side of an SQS event source: it receives a batch, invokes the function, and deletes what succeeded. */
final class QueuePoller implements Runnable {
    /** Under the SDK client's timeout for a silent socket. */
    private static final int WAIT_SECONDS = 3;

    private final FunctionSpec.QueueSource source;
    private final String url;
    private final String arn;
    private final WorkerPool pool;
    private final SqsClient sqs;
    private final Observer observer;
    private final BooleanSupplier deliverTwice;

    QueuePoller(
            FunctionSpec.QueueSource source,
            Stack stack,
            WorkerPool pool,
            SqsClient sqs,
            Observer observer,
            BooleanSupplier deliverTwice) {
        this.source = source;
        this.url = stack.ref(source.queue());
        this.arn = stack.arn(source.queue());
        this.pool = pool;
        this.sqs = sqs;
        this.observer = observer;
        this.deliverTwice = deliverTwice;
    }

    @Override
    public void run() {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                poll();
            } catch (CancellationException stopped) {
                return;
            } catch (SdkException fault) {
                if (Thread.currentThread().isInterrupted()) return;
                observer.logged(source.queue(), "Polling failed: " + fault.getMessage());
            }
        }
    }

    private void poll() {
        List<Message> batch = sqs.receiveMessage(receive -> receive.queueUrl(url)
                        .maxNumberOfMessages(source.batchSize())
                        .waitTimeSeconds(WAIT_SECONDS)
                        .messageSystemAttributeNames(MessageSystemAttributeName.ALL))
                .messages();
        if (batch.isEmpty()) return;
        observer.polled(2);
        Invocation invocation = deliverTwice.getAsBoolean() ? invokeTwice(batch) : pool.invoke(event(batch, 0));
        if (!invocation.succeeded()) return;
        List<String> failed = source.reportsFailures() ? failedIds(invocation) : List.of();
        for (Message message : batch) {
            if (failed.contains(message.messageId())) continue;
            sqs.deleteMessage(delete -> delete.queueUrl(url).receiptHandle(message.receiptHandle()));
        }
    }

    /** SQS repeats a message in two ways: a copy that races the original, and a redelivery after it. */
    private Invocation invokeTwice(List<Message> batch) {
        if (batch.getFirst().body().hashCode() % 2 == 0) {
            pool.invoke(event(batch, 0));
            return pool.invoke(event(batch, 1));
        }
        var copy = CompletableFuture.supplyAsync(() -> pool.invoke(event(batch, 0)), Thread::startVirtualThread);
        pool.invoke(event(batch, 0));
        return copy.join();
    }

    private String event(List<Message> batch, int extraReceives) {
        return Json.write(Map.of(
                "Records",
                batch.stream().map(message -> record(message, extraReceives)).toList()));
    }

    private Map<String, Object> record(Message message, int extraReceives) {
        Map<String, String> attributes = new HashMap<>(message.attributesAsStrings());
        attributes.computeIfPresent(
                "ApproximateReceiveCount", (_, count) -> Integer.toString(Integer.parseInt(count) + extraReceives));
        return Map.of(
                "messageId", message.messageId(),
                "receiptHandle", message.receiptHandle(),
                "body", message.body(),
                "attributes", attributes,
                "messageAttributes", Map.of(),
                "md5OfBody", message.md5OfBody(),
                "eventSource", "aws:sqs",
                "eventSourceARN", arn,
                "awsRegion", Services.REGION);
    }

    private static List<String> failedIds(Invocation invocation) {
        try {
            return Json.MAPPER
                    .readTree(invocation.payload())
                    .path("batchItemFailures")
                    .findValuesAsText("itemIdentifier");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
