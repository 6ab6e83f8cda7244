package dev.plumbline.core.seal;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An audit's extra request headers, encrypted so that they open for one host alone. */
public final class SealedHeaders {
    private final Sealer sealer;

    record Plain(Map<String, String> byName) {}

    public SealedHeaders(Sealer sealer) {
        this.sealer = sealer;
    }

    public String seal(Url startUrl, Map<String, String> headers) {
        return sealer.seal(purpose(startUrl), Json.write(new Plain(headers)));
    }

    /** None if the audit has none, or if the deployment's secret has changed since they were sealed. */
    public Map<String, String> open(AuditSettings settings) {
        return open(settings.startUrl(), settings.trust().sealedHeaders());
    }

    public Map<String, String> open(Url startUrl, @Nullable String sealed) {
        String json =
                sealed == null ? null : sealer.open(purpose(startUrl), sealed).orElse(null);
        try {
            return json == null
                    ? Map.of()
                    : Json.MAPPER.readValue(json, Plain.class).byName();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String purpose(Url startUrl) {
        return "headers for " + startUrl.origin();
    }
}
