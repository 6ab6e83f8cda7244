package dev.plumbline.answers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.fetch.Addresses;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks through {@code POST /chat/completions}. An error's own words are never kept, since they may quote the key. */
public final class ChatCompletions implements Models {
    private static final int ANSWER_SECONDS = 70;
    private static final int LARGEST_ANSWER = 2 << 20;
    private static final Duration RETRY = Duration.ofSeconds(2);

    private final URI endpoint;
    private final Supplier<String> key;
    private @Nullable HttpClient http;

    private ChatCompletions(URI endpoint, Supplier<String> key) {
        this.endpoint = endpoint;
        this.key = key;
    }

    /** Null without an address. The key may be empty, for a server that needs none. */
    public static @Nullable Models at(@Nullable String baseUrl, Supplier<String> key) {
        if (baseUrl == null || baseUrl.isBlank()) return null;
        Url base = Url.parse(baseUrl)
                .filter(url ->
                        url.isHttps() || Addresses.reachOfLiteral(url).equals(Optional.of(Addresses.Reach.LOCAL)))
                .orElseThrow(() -> new BadInput(
                        "PLUMBLINE_AI_BASE_URL must be an https address, or an http one on this machine."));
        return new ChatCompletions(
                URI.create(base.origin() + base.path().replaceFirst("/*(chat/completions)?$", "/chat/completions")),
                key);
    }

    @Override
    public Reply ask(String model, String question) {
        HttpRequest.Builder request = HttpRequest.newBuilder(endpoint)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(
                        Map.of("model", model, "messages", List.of(Map.of("role", "user", "content", question))))));
        String secret = key.get().strip();
        if (!secret.matches("[!-~]*")) return new Unanswered("The key holds a character that no key has.", null);
        if (!secret.isEmpty()) request.header("Authorization", "Bearer " + secret);
        CompletableFuture<HttpResponse<String>> answer = http().sendAsync(
                        request.build(),
                        HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), LARGEST_ANSWER));
        try {
            return read(answer.get(ANSWER_SECONDS, TimeUnit.SECONDS));
        } catch (TimeoutException slow) {
            answer.cancel(true);
            return new Unanswered("The model did not answer in " + ANSWER_SECONDS + " seconds.", null);
        } catch (ExecutionException failed) {
            return new Unanswered("The endpoint could not be reached, or broke off its answer.", RETRY);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new java.util.concurrent.CancellationException("Interrupted");
        }
    }

    private synchronized HttpClient http() {
        if (http == null)
            http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(Duration.ofSeconds(10))
                    .build();
        return http;
    }

    private static Reply read(HttpResponse<String> response) {
        int status = response.statusCode();
        JsonNode body = parse(response.body());
        if (body.at("/error/code").asText().equals("insufficient_quota"))
            return new Unanswered("The account at the endpoint has no quota left.", null);
        if (status == 429 || status == 408 || status >= 500) {
            Duration wait = response.headers()
                    .firstValue("retry-after")
                    .filter(seconds -> seconds.matches("\\d{1,6}"))
                    .map(seconds -> Duration.ofSeconds(Math.min(60, Long.parseLong(seconds))))
                    .orElse(RETRY);
            return new Unanswered("The endpoint kept answering " + status + ".", wait);
        }
        if (status != 200)
            return new Unanswered(
                    "The endpoint answered " + status
                            + (status == 401 || status == 403
                                    ? "; check the key."
                                    : "; check its address and the model's name."),
                    null);

        JsonNode message = body.at("/choices/0/message");
        String finish = body.at("/choices/0/finish_reason").asText();
        if (message.hasNonNull("refusal") || finish.equals("content_filter"))
            return new Unanswered("The model declined to answer.", null);
        // What was cut off might have named the site.
        if (finish.equals("length")) return new Unanswered("The answer was cut off.", null);
        String text = message.path("content").asText("");
        if (text.isBlank()) return new Unanswered("The answer was empty.", null);
        // Some search models list their sources beside the choices.
        Stream<JsonNode> sources = Stream.concat(
                message.path("annotations").valueStream().map(note -> note.at("/url_citation/url")),
                body.path("citations").valueStream());
        return new Answered(text, sources.map(JsonNode::asText).toList());
    }

    private static JsonNode parse(String body) {
        try {
            return Json.MAPPER.readTree(body);
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }
}
