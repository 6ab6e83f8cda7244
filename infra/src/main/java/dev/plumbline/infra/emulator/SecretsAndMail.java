package dev.plumbline.infra.emulator;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.base.Hashes;
import dev.plumbline.infra.template.Stack;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Stands in for the one call each that the functions make to Secrets Manager and SES. No mail leaves the machine. */
final class SecretsAndMail {
    private final Map<String, String> secrets = new HashMap<>();
    private final Observer observer;

    SecretsAndMail(Stack stack, Observer observer) {
        this.observer = observer;
        for (String id : stack.template().ids("AWS::SecretsManager::Secret")) {
            String generated = Hashes.sha256(UUID.randomUUID().toString());
            secrets.put(stack.arn(id), stack.properties(id).path("SecretString").asText(generated));
        }
    }

    Map<String, String> answer(SdkCall call) throws IOException {
        return switch (call.name()) {
            case "secretsmanager:GetSecretValue" ->
                Map.of("SecretString", requireNonNull(secrets.get(call.text("/SecretId"))));
            case "ses:SendEmail" -> {
                observer.mailed(
                        call.text("/Destination/ToAddresses/0"),
                        call.text("/Content/Simple/Subject/Data"),
                        call.text("/Content/Simple/Body/Text/Data"));
                yield Map.of("MessageId", UUID.randomUUID().toString());
            }
            default -> throw new IOException("The emulator does not know " + call.name() + ".");
        };
    }
}
