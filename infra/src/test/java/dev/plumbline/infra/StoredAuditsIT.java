package dev.plumbline.infra;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.aws.DynamoTable;
import dev.plumbline.aws.S3Blobs;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.testing.StoredAudits;
import dev.plumbline.infra.emulator.StackResources;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.s3.S3Client;

/** Each archive holds an audit's DynamoDB items and S3 objects as a release wrote them, and its report. */
class StoredAuditsIT {
    @ParameterizedTest
    @ValueSource(strings = "format-1.zip")
    void opensWhole(String archive, @TempDir Path folder) throws IOException {
        StoredAudits.unpack(getClass(), archive, folder);
        Services services = Checkout.services();
        Stack stack = Checkout.stack(Map.of());
        StackResources.create(stack, services);
        Map<String, String> settings = stack.functions().getFirst().variables();
        String table = settings.get("TABLE_NAME");
        String bucket = settings.get("BUCKET_NAME");
        try (DynamoDbClient dynamo = Services.clients(services.dynamoDb()).dynamoDb();
                S3Client s3 = Services.clients(services.s3()).s3();
                Stream<Path> objects = Files.walk(folder.resolve("objects"))) {
            for (JsonNode item :
                    Json.MAPPER.readTree(folder.resolve("items.json").toFile())) {
                Map<String, AttributeValue> attributes = new HashMap<>();
                for (Map.Entry<String, JsonNode> field : item.properties())
                    attributes.put(field.getKey(), attribute(field.getValue()));
                dynamo.putItem(put -> put.tableName(table).item(attributes));
            }
            objects.filter(Files::isRegularFile)
                    .forEach(file -> s3.putObject(
                            put -> put.bucket(bucket)
                                    .key(folder.resolve("objects")
                                            .relativize(file)
                                            .toString()),
                            RequestBody.fromFile(file)));

            Audits audits = new Audits(new Backend(
                    new DynamoTable(dynamo, table),
                    new S3Blobs(s3, bucket),
                    (step, _) -> {
                        throw new AssertionError("Reading sent " + step);
                    },
                    Time.SYSTEM));
            StoredAudits.assertKeeps(
                    Json.MAPPER.readTree(Json.write(audits.report("stored").orElseThrow())),
                    folder.resolve("report.json"));
            StoredAudits.assertWhole(audits, "stored");
        }
    }

    private static AttributeValue attribute(JsonNode typed) throws IOException {
        if (typed.has("B"))
            return AttributeValue.fromB(SdkBytes.fromByteArray(typed.get("B").binaryValue()));
        return typed.has("N")
                ? AttributeValue.fromN(typed.get("N").asText())
                : AttributeValue.fromS(typed.get("S").asText());
    }
}
