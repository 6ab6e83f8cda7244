package dev.plumbline.aws;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;

/** Values from Secrets Manager. Each is read when first needed, so none is in a snapshot, and again when it is old. */
public final class Secrets {
    private static final Duration FRESH = Duration.ofMinutes(5);

    private final Clients clients;
    private final InstantSource clock;
    private final Map<String, Value> values = new HashMap<>();
    private @Nullable SecretsManagerClient manager;

    private record Value(String text, Instant staleAt) {}

    Secrets(Clients clients, InstantSource clock) {
        this.clients = clients;
        this.clock = clock;
    }

    public synchronized String get(String arn) {
        Value value = values.get(arn);
        if (value == null || clock.instant().isAfter(value.staleAt)) {
            if (manager == null) manager = clients.build(SecretsManagerClient.builder());
            value = new Value(
                    manager.getSecretValue(get -> get.secretId(arn)).secretString(),
                    clock.instant().plus(FRESH));
            values.put(arn, value);
        }
        return value.text;
    }
}
