package dev.plumbline.hosted;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Environment;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.DryRun;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.store.MemoryBlobs;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.service.Service;
import dev.plumbline.service.config.Downloads;
import dev.plumbline.service.config.Mailer;
import dev.plumbline.service.config.Ports;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.config.TxtRecords;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.sesv2.SesV2Client;

/** Builds the {@link Service} from a deployment's settings, and again when one of its secrets has changed. */
public final class HostedService {
    private static final String STAND_IN_SECRET = "0".repeat(32);

    private final Deployment deployment;
    private final PoliteFetcher fetcher;
    private final Ports ports;
    private final boolean servesRequests;
    private Map<String, String> builtWith = Map.of();
    private @Nullable Service service;

    /** Only the function that serves requests may read the admin key and Stripe's. */
    public HostedService(Deployment deployment, boolean servesRequests) {
        this.deployment = deployment;
        this.servesRequests = servesRequests;
        this.fetcher = deployment.politeFetcher();
        Environment environment = deployment.environment();
        String bucket = environment.require("BUCKET_NAME");
        Downloads downloads = (path, type, name) ->
                deployment.clients().signedLink(bucket, path, type, WebResponse.attachment(name), Downloads.LIFETIME);
        this.ports = new Ports(
                mailer(deployment.clients().build(SesV2Client.builder()), environment.require("MAIL_FROM")),
                downloads,
                TxtRecords.SYSTEM,
                failure -> deployment.telemetry().failure("service", Map.of(), failure));
        // Secrets are read after the snapshot, but a missing setting must stop the function now.
        List.of("SECRET_ARN", "ADMIN_SECRET_ARN", "STRIPE_SECRET_ARN").forEach(environment::require);
        settings(Map.of("PLUMBLINE_SECRET", STAND_IN_SECRET));
    }

    /** Renders the home page over storage in memory, which loads most of what a request needs. */
    public static void rehearse() {
        Backend backend = new Backend(new MemoryTable(), new MemoryBlobs(), (_, _) -> {}, Time.SYSTEM);
        ServiceSettings settings = ServiceSettings.read(
                Map.of("PLUMBLINE_BASE_URL", "http://127.0.0.1", "PLUMBLINE_SECRET", STAND_IN_SECRET)::get,
                false,
                ServiceSettings.Offers.NONE);
        Fetcher none =
                (_, _) -> new Exchange.Failed(new Failure(Failure.Kind.UNPROCESSABLE, "A rehearsal makes no request."));
        new Service(
                        backend,
                        new PoliteFetcher(none, new Leases(backend.table(), Time.SYSTEM, LeaseTiming.ONE_MACHINE)),
                        new AddressGuard(Set.of()),
                        settings,
                        new Ports(_ -> {}, null, _ -> List.of(), _ -> {}))
                .handle(new WebRequest("GET", "/", "", Map.of(), new byte[0], "127.0.0.1"));
        DryRun.audit();
    }

    public Service current() {
        Map<String, String> secrets = secrets();
        if (service == null || !secrets.equals(builtWith)) {
            service = new Service(deployment.backend(), fetcher, deployment.addressGuard(), settings(secrets), ports);
            builtWith = secrets;
        }
        return service;
    }

    private ServiceSettings settings(Map<String, String> secrets) {
        return ServiceSettings.read(
                name -> name.matches(".*(SECRET|ADMIN|STRIPE).*")
                        ? secrets.get(name)
                        : deployment.environment().switchable(name).orElse(null),
                false,
                offers(deployment.environment()));
    }

    private static ServiceSettings.Offers offers(Environment environment) {
        return new ServiceSettings.Offers(
                environment.switchable("RENDER_IMAGE").isPresent(),
                true,
                Models.named(environment.switchable("PLUMBLINE_AI_MODELS").orElse(null)));
    }

    private Map<String, String> secrets() {
        if (!servesRequests) return Map.of("PLUMBLINE_SECRET", secret("SECRET_ARN"));
        JsonNode stripe;
        try {
            stripe = Json.MAPPER.readTree(secret("STRIPE_SECRET_ARN"));
        } catch (IOException quotesTheSecret) {
            throw new BadInput("The secret StripeKeys is not JSON.");
        }
        return Map.of(
                "PLUMBLINE_SECRET",
                secret("SECRET_ARN"),
                "PLUMBLINE_ADMIN_KEY",
                secret("ADMIN_SECRET_ARN"),
                "PLUMBLINE_STRIPE_SECRET_KEY",
                stripe.path("secretKey").asText(),
                "PLUMBLINE_STRIPE_WEBHOOK_SECRET",
                stripe.path("webhookSecret").asText());
    }

    private String secret(String variable) {
        return deployment.secrets().get(deployment.environment().require(variable));
    }

    private static Mailer mailer(SesV2Client ses, String from) {
        return mail -> ses.sendEmail(send -> send.fromEmailAddress(from)
                .destination(to -> to.toAddresses(mail.to()))
                .content(content -> content.simple(message -> message.subject(
                                subject -> subject.charset("UTF-8").data(mail.subject()))
                        .body(body -> body.text(text -> text.charset("UTF-8").data(mail.text()))))));
    }
}
