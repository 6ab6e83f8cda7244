package dev.plumbline.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Json;
import dev.plumbline.infra.emulator.Invocation;
import dev.plumbline.infra.emulator.SdkCall;
import dev.plumbline.infra.meter.Charge;
import dev.plumbline.infra.meter.Meter;
import dev.plumbline.infra.template.FunctionSpec;
import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MeterTest {
    private final Meter meter = new Meter();

    @Test
    void stretchesComputingButNotWaiting() {
        FunctionSpec page = FunctionSpec.of("PageFunction", Checkout.stack(Map.of()));
        meter.invoked(page, new Invocation(true, "", Duration.ofMillis(1000), Duration.ofMillis(100)));

        double seconds = 0.9 + 0.1 * 1769 / page.memoryMegabytes();
        assertThat(meter.bill().quantity(Charge.LAMBDA_GB_SECONDS))
                .isCloseTo(seconds * page.memoryMegabytes() / 1024, within(0.001));
    }

    @Test
    void billsAWriteByTheKilobyteOfTheLargerOfTheOldItemAndTheNew() {
        meter.called(put(2500), new byte[0]);
        meter.called(put(10), new byte[0]);
        meter.called(put(10), new byte[0]);

        assertThat(meter.bill().quantity(Charge.DYNAMODB_WRITES)).isEqualTo(3 + 3 + 1);
        assertThat(meter.bill().dollars()).isCloseTo(7 * 0.625e-6, within(1e-12));
    }

    @Test
    void billsAQueryByTheSumOfItsItemsAndAReadOfNothingAsOneUnit() {
        JsonNode item = put(3000).json().path("Item");
        meter.called(
                call("Query", Map.of()),
                Json.write(Map.of("Items", List.of(item, item, item, item))).getBytes(UTF_8));
        meter.called(call("GetItem", Map.of()), "{}".getBytes(UTF_8));

        assertThat(meter.bill().quantity(Charge.DYNAMODB_READS)).isEqualTo(3 + 1);
    }

    private static SdkCall put(int bytes) {
        return call(
                "PutItem",
                Map.of(
                        "Item",
                        Map.of(
                                "pk",
                                Map.of("S", "p"),
                                "sk",
                                Map.of("S", "s"),
                                "val",
                                Map.of("B", Base64.getEncoder().encodeToString(new byte[bytes])))));
    }

    private static SdkCall call(String operation, Object body) {
        return new SdkCall(
                "PageFunction", "dynamodb", operation, URI.create("/"), new byte[0], Json.MAPPER.valueToTree(body));
    }
}
