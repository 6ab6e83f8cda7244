package dev.plumbline.service.http;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.lease.HostBusy;
import java.util.Locale;
import java.util.Map;

/** A refusal, with a sentence that says what to do. The API shows it as RFC 9457 problem details, a page as text. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        BAD_INPUT(400, "Check what you entered"),
        NOT_SIGNED_IN(401, "Sign in first"),
        TOO_FEW_CREDITS(402, "Not enough credits"),
        FORBIDDEN(403, "Not allowed"),
        NOT_FOUND(404, "Not found"),
        METHOD_NOT_ALLOWED(405, "Method not allowed"),
        CONFLICT(409, "Not possible right now"),
        TOO_LARGE(413, "Too large"),
        NOT_JSON(415, "Not JSON"),
        WRONG_HOST(421, "Wrong host"),
        REFUSED_ADDRESS(422, "This address cannot be audited"),
        TOO_MANY_REQUESTS(429, "Too many requests"),
        INTERNAL(500, "Something went wrong"),
        UNAVAILABLE(503, "Not available");

        public final int status;
        public final String title;

        Kind(int status, String title) {
            this.status = status;
            this.title = title;
        }

        public String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public Problem because(String sentence) {
            return new Problem(this, sentence, Map.of());
        }
    }

    public final Kind kind;
    public final String sentence;
    private final transient Map<String, String> headers;

    private Problem(Kind kind, String sentence, Map<String, String> headers) {
        super(sentence, null, false, false);
        this.kind = kind;
        this.sentence = sentence;
        this.headers = headers;
    }

    public static Problem of(BadInput input) {
        return Kind.BAD_INPUT.because(requireNonNullElse(input.getMessage(), ""));
    }

    public static Problem of(HostBusy busy) {
        long seconds = busy.retryAfter().toSeconds() + 1;
        return Kind.UNAVAILABLE
                .because("That host has no turn for another request of ours just now; try again in " + seconds + " s.")
                .with("Retry-After", Long.toString(seconds));
    }

    public Problem with(String header, String value) {
        return new Problem(kind, sentence, Map.of(header, value));
    }

    /** Gives a response that explains this problem its status and headers. */
    public WebResponse applyTo(WebResponse explanation) {
        WebResponse response = explanation.withStatus(kind.status);
        for (var header : headers.entrySet()) response = response.with(header.getKey(), header.getValue());
        return response;
    }

    public WebResponse toJson() {
        Details details = new Details("/api/openapi.json#" + kind.code(), kind.title, kind.status, sentence);
        return applyTo(WebResponse.json(details).with("Content-Type", "application/problem+json"));
    }

    public record Details(String type, String title, int status, String detail) {}
}
