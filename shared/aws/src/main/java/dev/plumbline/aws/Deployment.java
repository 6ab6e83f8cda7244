package dev.plumbline.aws;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.CrawlSteps;
import dev.plumbline.core.seal.SealedHeaders;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.stage.StageTools;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every function is given: storage, queues, logs and secrets, and on request the means to crawl. */
public final class Deployment {
    /**
     * Hosts that may be crawled at a private address, separated by commas. It is a system property because the
     * emulator can pass one and no parameter of the template can.
     */
    public static final String OPEN_HOSTS_PROPERTY = "plumbline.emulator.openHosts";

    private final Environment environment;
    private final Clients clients;
    private final Backend backend;
    private final SqsQueues queues;
    private final Telemetry telemetry;
    private final Secrets secrets;

    public Deployment(Environment environment) {
        this(environment, Clients.of(environment), System.out::println);
    }

    Deployment(Environment environment, Clients clients, Consumer<String> log) {
        this.environment = environment;
        this.clients = clients;
        this.telemetry = new Telemetry(environment.require("STACK_NAME"), Time.SYSTEM, log);
        this.secrets = new Secrets(clients, Time.SYSTEM);
        this.queues = new SqsQueues(
                clients.sqs(), SqsQueues.Urls.of(environment, "FREE"), SqsQueues.Urls.of(environment, "PAID"));
        this.backend = new Backend(
                new DynamoTable(clients.dynamoDb(), environment.require("TABLE_NAME")),
                new S3Blobs(clients.s3(), environment.require("BUCKET_NAME")),
                queues,
                Time.SYSTEM);
    }

    public Environment environment() {
        return environment;
    }

    public Clients clients() {
        return clients;
    }

    public Backend backend() {
        return backend;
    }

    public Telemetry telemetry() {
        return telemetry;
    }

    public Secrets secrets() {
        return secrets;
    }

    SqsQueues queues() {
        return queues;
    }

    public AddressGuard addressGuard() {
        return new AddressGuard(
                Stream.of(System.getProperty(OPEN_HOSTS_PROPERTY, "").split(",", -1))
                        .filter(host -> !host.isEmpty())
                        .collect(Collectors.toSet()));
    }

    public PoliteFetcher politeFetcher() {
        return new PoliteFetcher(
                new HttpFetcher(addressGuard()), new Leases(backend.table(), Time.SYSTEM, LeaseTiming.MANY_MACHINES));
    }

    public CrawlSteps crawlSteps(StageTools tools) {
        return new CrawlSteps(backend, politeFetcher(), identity(), tools);
    }

    public Identity identity() {
        String secretArn = environment.require("SECRET_ARN");
        return new Identity(
                environment.require("PLUMBLINE_BASE_URL") + "/bot",
                settings -> settings.trust().sealedHeaders() == null
                        ? Map.of()
                        : new SealedHeaders(new Sealer(secrets.get(secretArn))).open(settings));
    }
}
