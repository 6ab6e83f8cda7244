package dev.plumbline.infra.emulator;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.Stack;
import dev.plumbline.infra.template.Template;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Creates the template's tables, buckets and queues in the emulated services. */
public final class StackResources {
    private StackResources() {}

    public static void create(Stack stack, Services services) {
        try (DynamoDbClient dynamo = Services.clients(services.dynamoDb()).dynamoDb();
                S3Client s3 = Services.clients(services.s3()).s3();
                SqsClient sqs = Services.clients(services.sqs()).sqs()) {
            Template template = stack.template();
            template.ids("AWS::DynamoDB::Table")
                    .forEach(id -> table(dynamo, stack.physicalName(id), stack.properties(id)));
            template.ids("AWS::S3::Bucket")
                    .forEach(id -> s3.createBucket(bucket -> bucket.bucket(stack.physicalName(id))));
            // A dead-letter queue must exist before the queues that name it.
            template.ids("AWS::SQS::Queue").stream()
                    .sorted(Comparator.comparing(id -> template.properties(id).has("RedrivePolicy")))
                    .forEach(id -> queue(sqs, stack.physicalName(id), stack.properties(id)));
        }
    }

    private static void table(DynamoDbClient dynamo, String name, JsonNode properties) {
        List<AttributeDefinition> attributes = properties
                .path("AttributeDefinitions")
                .valueStream()
                .map(attribute -> AttributeDefinition.builder()
                        .attributeName(attribute.path("AttributeName").asText())
                        .attributeType(attribute.path("AttributeType").asText())
                        .build())
                .toList();
        List<KeySchemaElement> keys = properties
                .path("KeySchema")
                .valueStream()
                .map(key -> KeySchemaElement.builder()
                        .attributeName(key.path("AttributeName").asText())
                        .keyType(key.path("KeyType").asText())
                        .build())
                .toList();
        dynamo.createTable(table -> table.tableName(name)
                .billingMode(properties.path("BillingMode").asText())
                .attributeDefinitions(attributes)
                .keySchema(keys));
    }

    private static void queue(SqsClient sqs, String name, JsonNode properties) {
        Map<String, String> attributes = new HashMap<>();
        for (String attribute : List.of("VisibilityTimeout", "DelaySeconds", "RedrivePolicy")) {
            JsonNode value = properties.get(attribute);
            if (value != null) attributes.put(attribute, value.isObject() ? value.toString() : value.asText());
        }
        sqs.createQueue(queue -> queue.queueName(name).attributesWithStrings(attributes));
    }
}
