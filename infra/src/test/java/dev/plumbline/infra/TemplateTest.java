package dev.plumbline.infra;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Telemetry;
import dev.plumbline.core.base.Json;
import dev.plumbline.infra.template.FunctionSpec;
import dev.plumbline.infra.template.Permission;
import dev.plumbline.infra.template.Role;
import dev.plumbline.infra.template.Stack;
import dev.plumbline.infra.template.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What no emulator would notice if the template got it wrong. */
class TemplateTest {
    private final Stack stack = Checkout.stack(Map.of("RenderImage", "image"));
    private final Template template = stack.template();

    @Test
    void functionsRunOnJava25AndArmFromASnapshot() {
        assertThat(stack.functions())
                .filteredOn(function -> !function.id().equals("RenderFunction"))
                .isNotEmpty()
                .allSatisfy(function -> {
                    JsonNode properties = template.properties(function.id());
                    assertThat(properties.path("Runtime").asText()).isEqualTo("java25");
                    assertThat(properties.at("/Architectures/0").asText()).isEqualTo("arm64");
                    assertThat(properties.at("/SnapStart/ApplyOn").asText()).isEqualTo("PublishedVersions");
                    assertThat(properties.has("AutoPublishAlias")).isTrue();
                    assertThat(properties.at("/AutoPublishCodeSha256/Ref").asText())
                            .isEqualTo("Release");
                });
    }

    /** SAM keeps each version unless its function has this policy, and an account has 75 GB for code. */
    @Test
    void aReplacedVersionIsDeleted() {
        assertThat(template.ids(Template.FUNCTION))
                .map(id -> template.json()
                        .at("/Resources/" + id + "/DeletionPolicy")
                        .asText())
                .containsOnly("Delete");
    }

    @Test
    void lambdaDoesNotCutACrawlAsALoop() {
        assertThat(stack.functions())
                .filteredOn(function -> !function.queues().isEmpty())
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy(function -> assertThat(template.properties(function.id())
                                .path("RecursiveLoop")
                                .asText())
                        .isEqualTo("Allow"));
    }

    @Test
    void queuesOutwaitTheirFunctionAndEndInAWatchedDeadLetterQueue() {
        List<String> watched = template.ids("AWS::CloudWatch::Alarm").stream()
                .map(template::properties)
                .filter(alarm -> alarm.path("Threshold").asInt() == 0)
                .map(alarm -> alarm.at("/Dimensions/0/Value/Fn::GetAtt").asText())
                .toList();
        for (FunctionSpec function : stack.functions()) {
            for (FunctionSpec.QueueSource source : function.queues()) {
                JsonNode queue = stack.properties(source.queue());
                assertThat(queue.path("VisibilityTimeout").asLong())
                        .isGreaterThanOrEqualTo(6 * function.timeout().toSeconds());
                assertThat(queue.at("/RedrivePolicy/maxReceiveCount").asInt()).isGreaterThanOrEqualTo(5);
                assertThat(watched)
                        .contains(stack.idOf(
                                        "AWS::SQS::Queue",
                                        queue.at("/RedrivePolicy/deadLetterTargetArn")
                                                .asText()) + ".QueueName");
                assertThat(source.batchSize()).isEqualTo(1);
                assertThat(source.reportsFailures()).isTrue();
                assertThat(source.maximumConcurrency()).isBetween(2, 1000);
            }
        }
    }

    @Test
    void alarmsWatchOnlyMetricsThatTheFunctionsEmit() {
        List<String> emitted = Stream.of(Telemetry.Metric.values())
                .map(metric -> metric.metricName)
                .toList();
        assertThat(template.ids("AWS::CloudWatch::Alarm").stream().map(template::properties))
                .filteredOn(alarm -> alarm.path("Namespace").asText().equals("Plumbline"))
                .isNotEmpty()
                .allSatisfy(alarm ->
                        assertThat(emitted).contains(alarm.path("MetricName").asText()));
    }

    @Test
    void theDashboardIsJson() throws IOException {
        String body =
                template.properties("Dashboard").at("/DashboardBody/Fn::Sub").asText();
        assertThat(Json.MAPPER.readTree(body).path("widgets")).isNotEmpty();
    }

    @Test
    void noParameterCanOpenTheAddressGuard() {
        // The guard opens by a system property, which only these variables could pass to the JVM.
        Pattern reachesTheJvm = Pattern.compile(".*JAVA.*|AWS_.*|LD_.*|_.*");
        for (String function : template.functionIds()) {
            JsonNode properties = template.properties(function);
            assertThat(properties.has("Layers")).isFalse();
            assertThat(properties.at("/Environment/Variables").properties())
                    .isNotEmpty()
                    .allSatisfy(variable -> {
                        assertThat(variable.getKey()).matches("[A-Z_]+");
                        if (reachesTheJvm.matcher(variable.getKey()).matches()) {
                            assertThat(variable.getValue().isTextual())
                                    .as("%s is a literal", variable.getKey())
                                    .isTrue();
                            assertThat(variable.getValue().asText()).doesNotContain("-D", "@", "{{");
                        }
                    });
        }
        assertThat(template.json().toString()).doesNotContain(Deployment.OPEN_HOSTS_PROPERTY);
    }

    @Test
    void functionsReadTheirVariablesThroughEnvironmentAlone() throws IOException {
        List<Path> readers = new ArrayList<>();
        for (String folder : List.of("functions", "shared/aws", "shared/service")) {
            try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve(folder))) {
                for (Path source : files.filter(file -> file.toString().matches(".*/src/main/.*\\.java"))
                        .toList()) {
                    if (Files.readString(source).contains("getenv")) readers.add(source.getFileName());
                }
            }
        }
        assertThat(readers).containsExactly(Path.of("Environment.java"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"RobotsFunction", "PageFunction", "RenderFunction", "DocumentFunction", "FinalizerFunction"})
    void aFunctionThatReadsStrangersHtmlCannotReachAccountsOrEraseEvidence(String id) {
        Role role = FunctionSpec.of(id, stack).role();
        assertThat(role.allows(tableRead("audit#key"))).isTrue();
        assertThat(role.allows(tableRead("account#1"))).isFalse();
        assertThat(List.of("AdminKey", "StripeKeys"))
                .noneMatch(secret -> role.allows(new Permission("secretsmanager:GetSecretValue", stack.arn(secret))));
        assertThat(role.allows(new Permission("secretsmanager:GetSecretValue", stack.arn("AiKey"))))
                .isEqualTo(id.equals("RobotsFunction"));
        assertThat(role.allows(new Permission("dynamodb:Scan", stack.arn("Table"))))
                .isFalse();
        assertThat(role.allows(new Permission("s3:DeleteObject", stack.arn("Bucket") + "/guest/key/report")))
                .isFalse();
    }

    @Test
    void noRoleHasAWildcardActionOrResource() {
        assertThat(stack.functions().stream().flatMap(function -> function.role().statements().stream()))
                .allSatisfy(statement -> {
                    assertThat(statement.path("Action").toString()).doesNotContain("*");
                    assertThat(statement.path("Resource").toString()).doesNotContain("\"*\"");
                });
    }

    @Test
    void pausingStopsTheFunctionsThatCrawlAndNoOthers() {
        assertThat(Checkout.stack(Map.of("Crawling", "paused", "RenderImage", "image"))
                        .functions())
                .filteredOn(function -> !function.queues().isEmpty())
                .extracting(FunctionSpec::id)
                .containsExactly("FinalizerFunction");
    }

    @Test
    void aFixedAddressCoversEveryFunctionThatMakesRequests() {
        Stack fixed = Checkout.stack(Map.of("FixedOutboundAddress", "true"));
        assertThat(template.ids(Template.FUNCTION))
                .allSatisfy(
                        id -> assertThat(stack.properties(id).has("VpcConfig")).isFalse());
        assertThat(template.functionIds())
                .filteredOn(id -> !fixed.properties(id).has("VpcConfig"))
                .containsExactly("FinalizerFunction");
    }

    @Test
    void storageIsPrivateEncryptedAndRecoverable() {
        JsonNode bucket = stack.properties("Bucket");
        assertThat(bucket.path("PublicAccessBlockConfiguration")).hasSize(4).allMatch(JsonNode::asBoolean);
        assertThat(bucket.has("BucketEncryption")).isTrue();
        assertThat(bucket.has("VersioningConfiguration")).isFalse();
        JsonNode table = stack.properties("Table");
        assertThat(table.at("/TimeToLiveSpecification/Enabled").asBoolean()).isTrue();
        assertThat(table.at("/PointInTimeRecoverySpecification/PointInTimeRecoveryEnabled")
                        .asBoolean())
                .isTrue();
    }

    private Permission tableRead(String partition) {
        return new Permission("dynamodb:GetItem", stack.arn("Table"), Map.of("dynamodb:LeadingKeys", partition));
    }
}
