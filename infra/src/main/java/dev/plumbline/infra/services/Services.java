package dev.plumbline.infra.services;

import dev.plumbline.aws.Clients;
import dev.plumbline.aws.Environment;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.localstack.LocalStackContainer;

/** Running stand-ins for DynamoDB, SQS and S3. */
public record Services(URI dynamoDb, URI sqs, URI s3, Runnable stop) implements AutoCloseable {
    public static final String REGION = "us-east-1";

    /** Later tags need a licence token. */
    private static final String LOCALSTACK = "localstack/localstack:4.14.0";

    /** LocalStack where Docker runs, unless PLUMBLINE_SERVICES is "standalone"; else ElasticMQ, S3Mock and dynalite. */
    public static Services start(Path checkout) {
        boolean standalone = "standalone".equals(System.getenv("PLUMBLINE_SERVICES"));
        return !standalone && dockerRuns() ? localStack() : Standalone.start(checkout.resolve("infra/dynalite"));
    }

    private static boolean dockerRuns() {
        boolean configured = System.getenv("DOCKER_HOST") != null
                || Files.exists(Path.of("/var/run/docker.sock"))
                || Files.exists(Path.of(System.getProperty("user.home"), ".docker/run/docker.sock"));
        return configured && DockerClientFactory.instance().isDockerAvailable();
    }

    private static Services localStack() {
        LocalStackContainer container = new LocalStackContainer(LOCALSTACK).withServices("dynamodb", "sqs", "s3");
        container.start();
        URI endpoint = container.getEndpoint();
        return new Services(endpoint, endpoint, endpoint, container::stop);
    }

    /** What Lambda tells a function about AWS, for an endpoint that takes any credentials. */
    public static Map<String, String> variables(URI endpoint, String accessKey) {
        return Map.of(
                "AWS_REGION",
                REGION,
                "AWS_ENDPOINT_URL",
                endpoint.toString(),
                "AWS_ACCESS_KEY_ID",
                accessKey,
                "AWS_SECRET_ACCESS_KEY",
                "emulated",
                "AWS_EC2_METADATA_DISABLED",
                "true");
    }

    public static Clients clients(URI endpoint) {
        return Clients.of(new Environment(variables(endpoint, "emulated")));
    }

    @Override
    public void close() {
        stop.run();
    }
}
