package dev.plumbline.infra.meter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import dev.plumbline.infra.emulator.Invocation;
import dev.plumbline.infra.emulator.Observer;
import dev.plumbline.infra.emulator.SdkCall;
import dev.plumbline.infra.template.FunctionSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Counts every SDK call, byte and billed millisecond of the functions. */
public class Meter implements Observer {
    /** Lambda gives a function one whole core at this size, and a smaller one its share. */
    private static final double MEGABYTES_A_CORE = 1769;

    private static final int WRITE_UNIT_BYTES = 1024;
    private static final int READ_UNIT_BYTES = 4096;
    private static final int SQS_REQUEST_BYTES = 64 << 10;
    private static final int LOG_EVENT_OVERHEAD_BYTES = 26;

    private final Map<Charge, Double> used = new EnumMap<>(Charge.class);
    private final Map<String, Integer> calls = new TreeMap<>();
    /** A write is billed for the larger of the old item and the new. */
    private final Map<String, Integer> itemSizes = new HashMap<>();

    public synchronized Bill bill() {
        return new Bill(Map.copyOf(used));
    }

    /** How often each function made each call. */
    public synchronized Map<String, Integer> calls() {
        return new TreeMap<>(calls);
    }

    @Override
    public synchronized void called(SdkCall call, byte[] answer) {
        calls.merge(call.caller() + " " + call.name(), 1, Integer::sum);
        switch (call.name()) {
            // A write whose condition fails is billed too.
            case "dynamodb:PutItem" ->
                write(call.json().path("Item"), size(call.json().path("Item")));
            case "dynamodb:DeleteItem" -> write(call.json().path("Key"), 0);
            case "dynamodb:GetItem" -> read(size(parse(answer).path("Item")));
            case "dynamodb:Query" ->
                read(parse(answer)
                        .path("Items")
                        .valueStream()
                        .mapToInt(Meter::size)
                        .sum());
            case "sqs:SendMessage", "sqs:ChangeMessageVisibility" ->
                add(Charge.SQS_REQUESTS, units(call.body().length, SQS_REQUEST_BYTES));
            case "s3:PutObject", "s3:ListObjectsV2" -> add(Charge.S3_WRITES, 1);
            case "s3:GetObject" -> add(Charge.S3_READS, 1);
            default -> {
                // Deleting from S3 is free. Mail and secrets are counted in calls(), but are no part of a crawl.
            }
        }
    }

    /** Waiting takes as long on Lambda as here, while computing is stretched by the function's share of a core. */
    @Override
    public synchronized void invoked(FunctionSpec function, Invocation invocation) {
        double stretch = Math.max(1, MEGABYTES_A_CORE / function.memoryMegabytes());
        double billedMillis = Math.ceil((invocation.elapsed().toNanos()
                        + (stretch - 1) * invocation.cpu().toNanos())
                / 1e6);
        add(Charge.LAMBDA_GB_SECONDS, billedMillis / 1000 * function.memoryMegabytes() / 1024);
        add(Charge.LAMBDA_REQUESTS, 1);
    }

    @Override
    public synchronized void polled(int sqsRequests) {
        add(Charge.SQS_REQUESTS, sqsRequests);
    }

    @Override
    public synchronized void requested() {
        add(Charge.HTTP_REQUESTS, 1);
    }

    @Override
    public synchronized void logged(String function, String line) {
        add(Charge.LOG_BYTES, line.getBytes(UTF_8).length + LOG_EVENT_OVERHEAD_BYTES);
    }

    private void write(JsonNode keyed, int bytes) {
        Integer before = itemSizes.put(keyed.path("pk") + " " + keyed.path("sk"), bytes);
        add(Charge.DYNAMODB_WRITES, units(Math.max(bytes, requireNonNullElse(before, 0)), WRITE_UNIT_BYTES));
    }

    private void read(int bytes) {
        add(Charge.DYNAMODB_READS, units(bytes, READ_UNIT_BYTES));
    }

    private void add(Charge charge, double quantity) {
        used.merge(charge, quantity, Double::sum);
    }

    private static int units(int bytes, int unitBytes) {
        return Math.max(1, Math.ceilDiv(bytes, unitBytes));
    }

    /** An item's size is that of its attributes' names and values. */
    private static int size(JsonNode item) {
        return item.propertyStream()
                .mapToInt(attribute -> {
                    JsonNode value = attribute.getValue();
                    return attribute.getKey().length()
                            + Base64.getDecoder().decode(value.path("B").asText()).length
                            + value.path("S").asText().getBytes(UTF_8).length
                            + value.path("N").asText().length();
                })
                .sum();
    }

    private static JsonNode parse(byte[] answer) {
        try {
            return Json.MAPPER.readTree(answer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
