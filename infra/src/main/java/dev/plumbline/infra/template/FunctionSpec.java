package dev.plumbline.infra.template;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.BadInput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the template says of one function.
 *
 * @param schedule the time between runs, for a function that has one
 * @param servesHttp whether the HTTP API invokes it
 */
public record FunctionSpec(
        String id,
        Path jar,
        String handler,
        int memoryMegabytes,
        Duration timeout,
        Map<String, String> variables,
        Role role,
        List<QueueSource> queues,
        @Nullable Duration schedule,
        boolean servesHttp) {
    private static final Pattern RATE = Pattern.compile("rate\\((\\d+) minutes?\\)");

    /**
     * A queue that feeds the function.
     *
     * @param queue its logical id
     */
    public record QueueSource(String queue, int batchSize, int maximumConcurrency, boolean reportsFailures) {}

    public static FunctionSpec of(String id, Stack stack) {
        JsonNode properties = stack.properties(id);
        Map<String, String> variables = new TreeMap<>();
        properties.at("/Environment/Variables").forEachEntry((name, value) -> variables.put(name, value.asText()));
        String role = stack.idOf("AWS::IAM::Role", properties.required("Role").asText());
        return new FunctionSpec(
                id,
                stack.template()
                        .checkout()
                        .resolve(properties
                                .path("CodeUri")
                                .asText(stack.template()
                                        .json()
                                        .at("/Resources/" + id + "/Metadata/Jar")
                                        .asText())),
                properties
                        .path("Handler")
                        .asText(properties.at("/ImageConfig/Command/0").asText()),
                properties.required("MemorySize").asInt(),
                Duration.ofSeconds(properties.required("Timeout").asInt()),
                variables,
                Role.of(stack.properties(role)),
                Stream.concat(events(properties, "SQS"), mappings(id, stack))
                        .map(source -> queueSource(source, stack))
                        .toList(),
                events(properties, "Schedule")
                        .map(FunctionSpec::period)
                        .findFirst()
                        .orElse(null),
                stack.template().ids("AWS::ApiGatewayV2::Integration").stream()
                        .map(integration ->
                                stack.template().properties(integration).at("/IntegrationUri/Ref"))
                        .anyMatch(target -> target.asText().equals(id + ".Alias")));
    }

    private static Stream<JsonNode> events(JsonNode function, String type) {
        return function.path("Events")
                .valueStream()
                .filter(event -> event.path("Type").asText().equals(type))
                .map(event -> event.path("Properties"))
                .filter(event -> event.path("Enabled").asBoolean(true));
    }

    private static Stream<JsonNode> mappings(String function, Stack stack) {
        return stack.template().ids("AWS::Lambda::EventSourceMapping").stream()
                .map(stack::properties)
                .filter(mapping -> mapping.path("FunctionName").asText().equals(stack.ref(function))
                        && mapping.path("Enabled").asBoolean(true));
    }

    private static QueueSource queueSource(JsonNode source, Stack stack) {
        return new QueueSource(
                stack.idOf(
                        "AWS::SQS::Queue",
                        source.path("Queue")
                                .asText(source.path("EventSourceArn").asText())),
                source.path("BatchSize").asInt(10),
                source.at("/ScalingConfig/MaximumConcurrency").asInt(Integer.MAX_VALUE),
                source.at("/FunctionResponseTypes/0").asText().equals("ReportBatchItemFailures"));
    }

    private static Duration period(JsonNode event) {
        Matcher rate = RATE.matcher(event.required("Schedule").asText());
        if (!rate.matches()) throw new BadInput("The emulator knows only schedules of the form rate(N minutes).");
        return Duration.ofMinutes(Integer.parseInt(rate.group(1)));
    }
}
