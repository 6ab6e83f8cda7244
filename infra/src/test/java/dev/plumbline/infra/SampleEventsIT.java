package dev.plumbline.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.aws.Deployment;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import dev.plumbline.infra.emulator.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replays the events folder with crawling paused, so that whatever happens is the doing of a sample. */
class SampleEventsIT {
    @Test
    void eachSampleDoesItsFunctionsWork() throws IOException {
        try (MockSite site = new MockSite().otherwise(Sites::faulty);
                Emulated aws = new Emulated(1, Map.of("Crawling", "paused", "RenderImage", "emulated"));
                Stream<Path> samples = Files.list(Checkout.ROOT.resolve("events"))) {
            Function<String, String> replay = name -> {
                Invocation invocation = aws.emulator
                        .pool(Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Function")
                        .invoke(Emulated.event(name));
                assertThat(invocation.succeeded()).as(invocation.payload()).isTrue();
                return invocation.payload();
            };
            assertThat(samples.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(aws.emulator.stack().functions().stream()
                            .map(function ->
                                    function.id().replace("Function", ".json").toLowerCase(Locale.ROOT))
                            .toList());

            aws.audits.start("sample", null, AuditSettings.of(site.url("/"), Tier.FREE));
            var _ = replay.apply("robots");
            assertThat(site.paths()).containsExactly("/robots.txt");
            var _ = replay.apply("page");
            assertThat(site.paths()).containsExactly("/robots.txt", "/");

            // Stopped with no message sent, so that the finalizer's queue stays empty.
            Backend backend = new Deployment(aws.emulator.environment()).backend();
            new Audits(new Backend(backend.table(), backend.blobs(), (_, _) -> {}, Time.SYSTEM))
                    .stop("sample", StopReason.CANCELLED);
            var _ = replay.apply("finalizer");
            assertThat(aws.audits.report("sample").orElseThrow().pages()).hasSize(1);

            var _ = replay.apply("sweeper");
            assertThat(backend.table().withPrefix("active", "")).isEmpty();
            assertThat(Json.MAPPER.readTree(replay.apply("api")).path("body").binaryValue())
                    .asString(UTF_8)
                    .contains("PlumblineBot", "team@example.com");
            site.on("/", Reply.page("Raw", "<script>document.title = 'Rendered'</script>"));
            assertThat(firstPage(aws, "rendered", site.url("/"), () -> replay.apply("render"))
                            .rendering()
                            .after()
                            .title())
                    .isEqualTo("Rendered");
            site.on(
                    "/",
                    Reply.of(
                            "application/pdf",
                            "%PDF-1.4\n1 0 obj<</Type/Catalog/Lang(fi)/Pages<</Type/Pages/Kids[]/Count 0>>>>endobj\ntrailer<</Root 1 0 R>>"));
            assertThat(firstPage(aws, "document", site.url("/"), () -> replay.apply("document"))
                            .document()
                            .language())
                    .isEqualTo("fi");
            assertThat(aws.denied).isEmpty();
        }
    }

    /** Takes a deep audit through the gate, and gives what the sample then made of its start URL. */
    private static Visit.Content firstPage(Emulated aws, String key, Url start, Supplier<String> sample) {
        aws.audits.start(
                key, "account", AuditSettings.of(start, Tier.DEEP).with(new Stages(true, true, List.of(), List.of())));
        aws.emulator
                .pool("RobotsFunction")
                .invoke(Emulated.event("robots").replace("sample", key).replace(":true", ":false"));
        assertThat(sample.get()).as("%s", aws.failures).contains("[]");
        return aws.audits
                .crawl(key)
                .orElseThrow()
                .visits()
                .get()
                .filter(visit -> visit.entry().kind() == Entry.Kind.PAGE)
                .findFirst()
                .orElseThrow()
                .content();
    }
}
