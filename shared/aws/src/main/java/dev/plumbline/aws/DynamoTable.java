package dev.plumbline.aws;

import static java.util.Objects.requireNonNull;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.store.Table;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;

/** A {@link Table} on DynamoDB. An item's version is a random token, chosen by the write that made it. */
public final class DynamoTable implements Table {
    private static final String PARTITION = "pk";
    private static final String SORT = "sk";
    private static final String VERSION = "ver";
    private static final String VALUE = "val";
    private static final String DISCARD_AFTER = "expires";

    private final DynamoDbClient dynamo;
    private final String name;

    public DynamoTable(DynamoDbClient dynamo, String name) {
        this.dynamo = dynamo;
        this.name = name;
    }

    @Override
    public @Nullable Item get(Key key) {
        var found =
                dynamo.getItem(get -> get.tableName(name).key(attributes(key)).consistentRead(true));
        return found.hasItem() ? item(found.item()) : null;
    }

    @Override
    public boolean put(Key key, byte[] value, @Nullable String expectedVersion, @Nullable Instant discardAfter) {
        if (value.length > MAX_VALUE_BYTES) throw new IllegalArgumentException("Too large for a table: " + key);
        AttributeValue token = fromS(UUID.randomUUID().toString());
        Map<String, AttributeValue> item = new HashMap<>(attributes(key));
        item.put(VERSION, token);
        item.put(VALUE, AttributeValue.fromB(SdkBytes.fromByteArrayUnsafe(value)));
        if (discardAfter != null) {
            item.put(DISCARD_AFTER, AttributeValue.fromN(Long.toString(discardAfter.getEpochSecond() + 1)));
        }
        // The SDK repeats a write whose answer was lost. Accepting our own token keeps it from losing to itself.
        PutItemRequest.Builder put = PutItemRequest.builder().tableName(name).item(item);
        if (expectedVersion == null) {
            put.conditionExpression("attribute_not_exists(ver) OR ver = :ours")
                    .expressionAttributeValues(Map.of(":ours", token));
        } else {
            put.conditionExpression("ver = :expected OR ver = :ours")
                    .expressionAttributeValues(Map.of(":ours", token, ":expected", fromS(expectedVersion)));
        }
        try {
            dynamo.putItem(put.build());
            return true;
        } catch (ConditionalCheckFailedException lost) {
            return false;
        }
    }

    @Override
    public void delete(Key key) {
        dynamo.deleteItem(delete -> delete.tableName(name).key(attributes(key)));
    }

    @Override
    public Stream<Item> range(String partition, String from, String to) {
        return dynamo
                .queryPaginator(query -> query.tableName(name)
                        .consistentRead(true)
                        .keyConditionExpression("pk = :partition AND sk BETWEEN :low AND :high")
                        .expressionAttributeValues(
                                Map.of(":partition", fromS(partition), ":low", fromS(from), ":high", fromS(to))))
                .items()
                .stream()
                .map(DynamoTable::item);
    }

    private static Map<String, AttributeValue> attributes(Key key) {
        return Map.of(PARTITION, fromS(key.partition()), SORT, fromS(key.sort()));
    }

    private static Item item(Map<String, AttributeValue> stored) {
        return new Item(
                new Key(
                        requireNonNull(stored.get(PARTITION)).s(),
                        requireNonNull(stored.get(SORT)).s()),
                requireNonNull(stored.get(VERSION)).s(),
                requireNonNull(stored.get(VALUE)).b().asByteArrayUnsafe());
    }
}
