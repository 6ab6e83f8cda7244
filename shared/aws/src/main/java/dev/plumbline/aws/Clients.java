package dev.plumbline.aws;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.ContainerCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Makes SDK clients. Region and credentials are given, so the SDK never searches for them on the network. */
public final class Clients {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    /** With every attempt spent, a call still fails well inside a function's timeout. */
    private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(5);

    private static final int ATTEMPTS = 4;

    private final Region region;
    private final AwsCredentialsProvider credentials;
    private final @Nullable URI endpoint;
    private final SdkHttpClient http;

    private Clients(Region region, AwsCredentialsProvider credentials, @Nullable URI endpoint, SdkHttpClient http) {
        this.region = region;
        this.credentials = credentials;
        this.endpoint = endpoint;
        this.http = http;
    }

    public static Clients of(Environment environment) {
        return new Clients(
                Region.of(environment.require("AWS_REGION")),
                credentials(environment),
                environment.fromRuntime("AWS_ENDPOINT_URL").map(URI::create).orElse(null),
                UrlConnectionHttpClient.builder()
                        .connectionTimeout(CONNECT_TIMEOUT)
                        .socketTimeout(SILENCE_TIMEOUT)
                        .build());
    }

    /** Clients that go through all their motions and send nothing. */
    static Clients offline() {
        return new Clients(
                Region.US_EAST_1,
                StaticCredentialsProvider.create(AwsBasicCredentials.create("offline", "offline")),
                null,
                new OfflineHttp());
    }

    /** Under SnapStart, Lambda serves credentials from an endpoint, since variables would be frozen in the snapshot. */
    private static AwsCredentialsProvider credentials(Environment environment) {
        if (environment.fromRuntime("AWS_CONTAINER_CREDENTIALS_FULL_URI").isPresent()) {
            return ContainerCredentialsProvider.builder().build();
        }
        String id = environment.require("AWS_ACCESS_KEY_ID");
        String secret = environment.require("AWS_SECRET_ACCESS_KEY");
        return StaticCredentialsProvider.create(environment
                .fromRuntime("AWS_SESSION_TOKEN")
                .<AwsCredentials>map(token -> AwsSessionCredentials.create(id, secret, token))
                .orElseGet(() -> AwsBasicCredentials.create(id, secret)));
    }

    public DynamoDbClient dynamoDb() {
        return build(DynamoDbClient.builder());
    }

    public SqsClient sqs() {
        // TLS protects a message, so the SDK need not hash it again.
        return build(SqsClient.builder().checksumValidationEnabled(false));
    }

    public S3Client s3() {
        // TLS protects an upload, so a checksum would be a second pass over each page for nothing.
        return build(S3Client.builder()
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false)));
    }

    /** An address from which anyone can download the object for a while. */
    public String signedLink(String bucket, String path, String type, String disposition, Duration lifetime) {
        var builder = software.amazon.awssdk.services.s3.presigner.S3Presigner.builder()
                .region(region)
                .credentialsProvider(credentials);
        if (endpoint != null) builder.endpointOverride(endpoint);
        try (var signer = builder.build()) {
            return signer.presignGetObject(sign -> sign.signatureDuration(lifetime)
                            .getObjectRequest(get -> get.bucket(bucket)
                                    .key(path)
                                    .responseContentType(type)
                                    .responseContentDisposition(disposition)))
                    .url()
                    .toString();
        }
    }

    public <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(B builder) {
        if (endpoint != null) builder.endpointOverride(endpoint);
        return builder.region(region)
                .credentialsProvider(credentials)
                .httpClient(http)
                .overrideConfiguration(
                        client -> client.retryStrategy(AwsRetryStrategy.standardRetryStrategy().toBuilder()
                                .maxAttempts(ATTEMPTS)
                                .build()))
                .build();
    }
}
