package dev.plumbline.answers;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.AiAnswer;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a server that answers as the chat completions reference describes, by the name of the model asked for. */
class ChatCompletionsTest {
    private final List<String> asked = new CopyOnWriteArrayList<>();

    @Test
    void whatFailsIsUnmeasuredAndNeverZero() throws IOException {
        HttpServer server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/v1/chat/completions", this::answer);
        server.start();
        try (MockSite site = new MockSite().on("/", Reply.page("Home", "Hello"))) {
            List<String> models = List.of(
                    "cites",
                    "limited-once",
                    "limited",
                    "broken",
                    "no-quota",
                    "wrong-key",
                    "empty",
                    "refuses",
                    "cut",
                    "not-json");
            Models client = ChatCompletions.at(
                    "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/", () -> "sk-secret\n");

            Report report = TestAudit.run(
                            TestAudit.settings(site)
                                    .with(new Stages(false, false, List.of("Which \"tours\"?"), models)),
                            new StageTools(null, null, client))
                    .report();

            List<AiAnswer> answers = report.stages().aiAnswers();
            assertThat(answers)
                    .extracting(answer -> requireNonNullElse(answer.unmeasured(), answer.verdict()))
                    .containsExactly(
                            "Cited",
                            "Absent",
                            "The endpoint kept answering 429.",
                            "The endpoint kept answering 500.",
                            "The account at the endpoint has no quota left.",
                            "The endpoint answered 401; check the key.",
                            "The answer was empty.",
                            "The model declined to answer.",
                            "The answer was cut off.",
                            "The answer was empty.");
            assertThat(answers.getFirst().citedInstead()).containsExactly("rival.co.uk");
            assertThat(answers.subList(2, 10)).allMatch(answer -> answer.named() == null && answer.cited() == null);
            assertThat(AiAnswer.Tally.of(answers)).isEqualTo(new AiAnswer.Tally(10, 2, 0, 1));
            assertThat(asked).hasSize(15).containsOnlyOnce("no-quota", "wrong-key");
            assertThat(Json.write(report)).doesNotContain("sk-secret");
        } finally {
            server.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Try Blue Boats.                            | Named
            See www.blue-boats.com.                    | Named
            [Here](https://shop.blue-boats.com/a).     | Cited
            See https://blue-boats.com.                | Cited
            See https://blue-boats.com.evil.org/       | Absent
            See https://other.com/blue-boats.com       | Absent
            Try blue-boats.org or trueblueboats        | Absent
            """)
    void tellsNamingFromCiting(String text, String verdict) {
        assertThat(AiAnswer.of(
                                new Stages.Ask("Who?", "model"),
                                new Models.Answered(text, List.of()),
                                Url.of("https://www.blue-boats.com"))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void theKeyNeverTravelsInTheClear() {
        assertThatThrownBy(() -> ChatCompletions.at("http://models.example/v1", () -> "key"))
                .hasMessageContaining("https");
    }

    private void answer(HttpExchange exchange) throws IOException {
        JsonNode request = Json.MAPPER.readTree(exchange.getRequestBody());
        String model = request.path("model").asText();
        boolean first = !asked.contains(model);
        asked.add(model);
        boolean proper = exchange.getRequestMethod().equals("POST")
                && "Bearer sk-secret".equals(exchange.getRequestHeaders().getFirst("Authorization"))
                && request.at("/messages/0/content").asText().equals("Which \"tours\"?");
        Reply reply = switch (proper ? model : "") {
            case "cites" ->
                completion(
                        "'Two firms.', 'annotations': [{'type': 'url_citation', 'url_citation': {'url': 'http://127.0.0.1/'}}, {'type': 'url_citation', 'url_citation': {'url': 'https://www.rival.co.uk/a'}}]",
                        "stop");
            case "limited-once" ->
                first ? error(429, "rate_limit_exceeded") : completion("'Nobody.', 'refusal': null", "stop");
            case "limited" -> error(429, "rate_limit_exceeded");
            case "broken" -> error(500, "server_error");
            case "no-quota" -> error(429, "insufficient_quota");
            case "wrong-key" -> error(401, "invalid_api_key");
            case "empty" -> completion("null", "stop");
            case "refuses" -> completion("null, 'refusal': 'No.'", "stop");
            case "cut" -> completion("'The best is'", "length");
            case "not-json" -> Reply.text("<html>");
            default -> error(400, "invalid_request_error");
        };
        try (exchange) {
            exchange.getResponseHeaders().add("Retry-After", "0");
            exchange.sendResponseHeaders(reply.status(), reply.body().length);
            exchange.getResponseBody().write(reply.body());
        }
    }

    private static Reply completion(String content, String finish) {
        return Reply.text(("{'object': 'chat.completion', 'choices': [{'index': 0, 'finish_reason': '" + finish
                        + "', 'message': {'role': 'assistant', 'content': " + content + "}}]}")
                .replace('\'', '"'));
    }

    private static Reply error(int status, String code) {
        return Reply.text(Json.write(Map.of("error", Map.of("message", "About sk-secret", "code", code))))
                .withStatus(status);
    }
}
