package dev.plumbline.service;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.base.Gzip;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.config.StripeKeys;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What holds for every request and every response, whatever the route. */
final class Gate {
    private static final int WORTH_COMPRESSING = 1_000;
    private static final Pattern COMPRESSIBLE = Pattern.compile("text/.*|.*(json|xml).*");

    private final ServiceSettings settings;
    private final Set<String> ownOrigins;
    private final Map<String, String> standardHeaders = new LinkedHashMap<>();

    Gate(ServiceSettings settings) {
        this.settings = settings;
        Url base = settings.baseUrl();
        this.ownOrigins = settings.embedded()
                ? Set.copyOf(List.of(base.origin(), base.origin().replace("//127.0.0.1", "//localhost")))
                : Set.of(base.origin());
        StripeKeys stripe = settings.stripe();
        standardHeaders.put(
                "Content-Security-Policy",
                "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
                        + "frame-ancestors 'none'; form-action 'self'"
                        + (stripe == null ? "" : " " + stripe.checkoutOrigin()));
        standardHeaders.put("X-Content-Type-Options", "nosniff");
        // The address of a guest's audit is its secret.
        standardHeaders.put("Referrer-Policy", "no-referrer");
        standardHeaders.put("Cross-Origin-Opener-Policy", "same-origin");
        standardHeaders.put("Cache-Control", "no-store");
        standardHeaders.put("Vary", "Accept-Encoding");
        if (base.isHttps()) standardHeaders.put("Strict-Transport-Security", "max-age=31536000");
    }

    /** Throws the {@link Problem} with a request that no route should see. */
    void admit(WebRequest request) {
        // A page elsewhere can point a name of its own at loopback, but cannot change the Host that is then sent.
        String host = requireNonNullElse(request.header("host"), "").toLowerCase(Locale.ROOT);
        if (settings.embedded() && !ownOrigins.contains(settings.baseUrl().scheme() + "://" + host)) {
            throw Problem.Kind.WRONG_HOST.because("This server answers only at " + settings.baseUrl() + ".");
        }
        if ((settings.embedded() || !request.isRead()) && isFromElsewhere(request)) {
            throw Problem.Kind.FORBIDDEN.because(
                    "This request came from another website; send it from " + settings.baseUrl() + ".");
        }
        if (request.body().length > WebRequest.MAX_BODY_BYTES) {
            throw Problem.Kind.TOO_LARGE.because(
                    "A request can carry " + (WebRequest.MAX_BODY_BYTES >> 20) + " MiB; send less at once.");
        }
        if (request.isApi() && !request.isRead() && !isJson(request)) {
            throw Problem.Kind.NOT_JSON.because(
                    "Send the body as JSON, with the header Content-Type: application/json.");
        }
    }

    /** Under no-referrer our own forms arrive with the Origin "null", and Sec-Fetch-Site tells them from a sandbox's. */
    private boolean isFromElsewhere(WebRequest request) {
        String origin = request.header("origin");
        if (origin == null || ownOrigins.contains(origin)) return false;
        return !origin.equals("null") || !"same-origin".equals(request.header("sec-fetch-site"));
    }

    /** A call with no body, such as a cancellation, need not name a type; a browser's form always names one. */
    private static boolean isJson(WebRequest request) {
        String type = request.header("content-type");
        return type == null
                ? request.body().length == 0
                : type.split(";", 2)[0].strip().equalsIgnoreCase("application/json");
    }

    WebResponse finish(WebRequest request, WebResponse response) {
        Map<String, String> headers = new LinkedHashMap<>(standardHeaders);
        headers.putAll(response.headers());
        byte[] body = response.body();
        if (body.length > WORTH_COMPRESSING
                && acceptsGzip(request)
                && COMPRESSIBLE
                        .matcher(headers.getOrDefault("Content-Type", ""))
                        .matches()) {
            body = Gzip.compress(body);
            headers.put("Content-Encoding", "gzip");
        }
        return new WebResponse(response.status(), headers, request.method().equals("HEAD") ? new byte[0] : body);
    }

    private static boolean acceptsGzip(WebRequest request) {
        return Arrays.stream(requireNonNullElse(request.header("accept-encoding"), "")
                        .split(","))
                .map(coding -> coding.replace(" ", ""))
                .anyMatch(coding -> coding.startsWith("gzip") && !coding.matches("gzip;q=0(\\.0*)?"));
    }
}
