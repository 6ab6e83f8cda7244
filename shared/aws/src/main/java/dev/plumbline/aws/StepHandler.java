package dev.plumbline.aws;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.queue.Step;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * A function that runs the steps in an SQS event, and reports which of them failed. It reads the event itself,
 * because the runtime's own decoding would load a second copy of Jackson.
 */
public abstract class StepHandler implements RequestStreamHandler {
    /** Doubled for each delivery. Left alone, a failed message would stay hidden for minutes. */
    private static final Duration FIRST_RETRY = Duration.ofSeconds(2);

    private final SqsQueues queues;
    private final Telemetry telemetry;
    private final Map<Step.Kind, Consumer<Step>> runners;

    protected StepHandler(Deployment deployment, Map<Step.Kind, Consumer<Step>> runners) {
        this.queues = deployment.queues();
        this.telemetry = deployment.telemetry();
        this.runners = runners;
    }

    @Override
    public final void handleRequest(InputStream event, OutputStream answer, Context context) throws IOException {
        List<Map<String, String>> failures = new ArrayList<>();
        for (JsonNode message : Json.MAPPER.readTree(event).required("Records")) {
            if (!handled(message))
                failures.add(Map.of("itemIdentifier", message.path("messageId").asText()));
        }
        Json.MAPPER.writeValue(answer, Map.of("batchItemFailures", failures));
    }

    private boolean handled(JsonNode message) {
        long start = System.nanoTime();
        int delivery = message.at("/attributes/ApproximateReceiveCount").asInt(1);
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("delivery", delivery));
        Step step;
        try {
            step = decode(message.path("body").asText());
        } catch (BadInput malformed) {
            // No delivery will do better, so hurry it on to the dead-letter queue.
            telemetry.failure("bad-message", fields, malformed);
            redeliver(message, Duration.ZERO);
            return false;
        }
        fields.putAll(Map.of("audit", step.audit(), "kind", step.kind(), "wave", step.wave(), "index", step.index()));
        try {
            requireNonNull(runners.get(step.kind())).accept(delivery > 1 ? step.asRecovery() : step);
        } catch (RuntimeException failed) {
            telemetry.failure("step", fields, failed);
            redeliver(message, FIRST_RETRY.multipliedBy(1L << Math.min(delivery - 1, 8)));
            return false;
        }
        fields.put("millis", Duration.ofNanos(System.nanoTime() - start).toMillis());
        telemetry.info("step", fields);
        return true;
    }

    private Step decode(String body) {
        Step step = Step.fromJson(body);
        if (!runners.containsKey(step.kind())) throw new BadInput("This function runs no " + step.kind() + " step.");
        return step;
    }

    private void redeliver(JsonNode message, Duration delay) {
        try {
            queues.redeliver(
                    message.path("eventSourceARN").asText(),
                    message.path("receiptHandle").asText(),
                    delay);
        } catch (SdkException | IllegalArgumentException unchanged) {
            // The message still comes back, after the queue's visibility timeout.
            telemetry.failure("redeliver", Map.of(), unchanged);
        }
    }
}
