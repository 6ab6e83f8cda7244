package dev.plumbline.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.queue.Step;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepHandlerTest {
    private static final Step VISIT = Step.of(Step.Kind.VISIT, "key", true);

    private final List<Step> ran = new ArrayList<>();
    private final List<String> log = new ArrayList<>();
    private final StepHandler handler = new StepHandler(
            new Deployment(environment(), Clients.offline(), log::add), Map.of(Step.Kind.VISIT, this::run)) {};

    private void run(Step step) {
        if (step.index() == 13) throw new IllegalStateException("Unlucky");
        ran.add(step);
    }

    @Test
    void reportsOnlyTheMessagesThatFailed() throws IOException {
        List<String> failed = deliver(1, VISIT.at(Step.Kind.VISIT, 0, 13).toJson(), VISIT.toJson());

        assertThat(failed).containsExactly("message-0");
        assertThat(ran).containsExactly(VISIT);
    }

    @Test
    void aRedeliveredStepIsARecovery() throws IOException {
        deliver(2, VISIT.toJson());

        assertThat(ran).containsExactly(VISIT.asRecovery());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "not JSON",
                "{\"formatVersion\":0,\"kind\":\"VISIT\",\"audit\":\"a\"}",
                "{\"formatVersion\":1,\"kind\":\"FINALIZE\",\"audit\":\"a\"}"
            })
    void aBadMessageFailsAloneAndIsCounted(String body) throws IOException {
        assertThat(deliver(1, body, VISIT.toJson())).containsExactly("message-0");

        JsonNode event = Json.MAPPER.readTree(log.getFirst());
        assertThat(event.path("event").asText()).isEqualTo("bad-message");
        JsonNode directive = event.at("/_aws/CloudWatchMetrics/0");
        assertThat(event.path(directive.at("/Metrics/0/Name").asText()).asInt()).isEqualTo(1);
        assertThat(event.path(directive.at("/Dimensions/0/0").asText()).asText())
                .isEqualTo("stack");
    }

    @Test
    void eachStepIsOneLineThatNamesItsAudit() throws IOException {
        deliver(1, VISIT.toJson(), VISIT.at(Step.Kind.VISIT, 2, 13).toJson());

        assertThat(log)
                .hasSize(2)
                .allSatisfy(line -> assertThat(line).hasLineCount(1).contains("\"audit\":\"key\""));
        assertThat(Json.MAPPER.readTree(log.getLast()).path("cause").asText()).contains("Unlucky");
    }

    private List<String> deliver(int delivery, String... bodies) throws IOException {
        List<Map<String, Object>> records = IntStream.range(0, bodies.length)
                .mapToObj(i -> Map.<String, Object>of(
                        "messageId",
                        "message-" + i,
                        "receiptHandle",
                        "handle",
                        "body",
                        bodies[i],
                        "eventSourceARN",
                        "arn:aws:sqs:us-east-1:000000000000:FREE_PAGE",
                        "attributes",
                        Map.of("ApproximateReceiveCount", Integer.toString(delivery))))
                .toList();
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        handler.handleRequest(
                new ByteArrayInputStream(Json.write(Map.of("Records", records)).getBytes(UTF_8)), answer, null);
        return Json.MAPPER
                .readTree(answer.toByteArray())
                .path("batchItemFailures")
                .findValuesAsText("itemIdentifier");
    }

    private static Environment environment() {
        Map<String, String> variables =
                new HashMap<>(Map.of("STACK_NAME", "stack", "TABLE_NAME", "table", "BUCKET_NAME", "bucket"));
        for (String queue : List.of(
                "FREE_ROBOTS",
                "FREE_PAGE",
                "FREE_FINALIZER",
                "PAID_ROBOTS",
                "PAID_PAGE",
                "PAID_FINALIZER",
                "RENDER",
                "DOCUMENT")) {
            variables.put(queue + "_QUEUE", "http://127.0.0.1/000000000000/" + queue);
        }
        return new Environment(variables);
    }
}
