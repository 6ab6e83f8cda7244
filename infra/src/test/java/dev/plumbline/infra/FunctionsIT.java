package dev.plumbline.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.job.AccessChecker;
import dev.plumbline.core.access.job.ListEntry;
import dev.plumbline.core.audit.Status;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.HttpFetcher;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.LeaseTiming;
import dev.plumbline.core.lease.Leases;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.store.MemoryTable;
import dev.plumbline.core.store.Table;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.embedded.EmbeddedStore;
import dev.plumbline.embedded.LocalQueue;
import dev.plumbline.infra.emulator.LambdaRuntime;
import dev.plumbline.infra.emulator.Worker;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.FunctionSpec;
import dev.plumbline.service.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The packaged functions, run from the template. The emulator refuses any call that a function's role does not allow. */
class FunctionsIT {
    @AutoClose
    private static final Emulated aws = new Emulated(3, Map.of("RenderImage", "emulated", "AiModels", "model"));

    @AutoClose
    private final MockSite site = new MockSite().otherwise(Sites::faulty);

    @AfterEach
    void everyCallWasAllowedAndNothingFailed() {
        aws.emulator.deliverEveryMessageTwice(false);
        assertThat(aws.denied).isEmpty();
        assertThat(aws.failures).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void givesThePagesAndFindingsOfAnEmbeddedAudit(boolean twice, @TempDir Path data) {
        aws.emulator.deliverEveryMessageTwice(twice);
        Report hosted = aws.await(aws.start(Emulated.quick(site)));
        try (EmbeddedStore store = EmbeddedStore.open(data);
                HttpFetcher http = new HttpFetcher(TestAudit.loopbackOnly());
                LocalQueue queue = new LocalQueue(4)) {
            Backend backend = new Backend(store.table(), store.blobs(), queue, Time.SYSTEM);
            queue.deliverTo(
                    new Workers(backend, polite(http, store.table()), Identity.DEFAULT, StageTools.NONE),
                    (_, failure) -> aws.failures.add(failure.toString()));
            Audits embedded = new Audits(backend);
            embedded.start("embedded", "local", Emulated.quick(site));
            aws.until(() -> embedded.report("embedded").isPresent());
            assertThat(Sites.substance(hosted))
                    .isEqualTo(Sites.substance(embedded.report("embedded").orElseThrow()))
                    .contains("link-internal-broken", "page-orphan");
        }
    }

    @Test
    void everyObjectOfAGuestsAuditLiesWhereTheTemplateExpiresIt() {
        // So many links spill out of the table, and make a report too large for one response.
        site.on(
                "/b",
                Reply.linksTo(IntStream.range(0, 7_900)
                        .mapToObj(n -> "/staff/" + Hashes.sha256("" + n).repeat(8))
                        .toArray(String[]::new)));
        aws.objectsWritten.clear();
        String audit = aws.run(null, "/api/audits", Map.of("url", site.origin()));
        assertThat(aws.text(null, "GET", audit + "/report", ""))
                .hasSizeGreaterThan(4_000_000)
                .contains("\"status\":\"done\"");
        JsonNode rule = aws.emulator.stack().properties("Bucket").at("/LifecycleConfiguration/Rules/0");
        assertThat(rule.path("Status").asText() + " "
                        + rule.path("ExpirationInDays").asInt())
                .isEqualTo("Enabled 7");
        assertThat(aws.objectsWritten)
                .allMatch(path -> path.startsWith(rule.path("Prefix").asText()))
                .map(path -> path.split("[/-]", -1)[2])
                .contains("html", "records", "report", "downloads");
    }

    @Test
    void anAccessJobGivesTheRowsOfTheCommandLine() {
        String key = customer("access@example.com");
        List<String> domains = List.of(site.origin(), "not a domain", "http://10.0.0.1");
        JsonNode hosted = aws.api(key, "GET", aws.run(key, "/api/access-checks", Map.of("domains", domains)), null)
                .path("items");
        List<AccessRow> rows = new ArrayList<>();
        try (HttpFetcher http = new HttpFetcher(TestAudit.loopbackOnly())) {
            new AccessChecker(polite(http, new MemoryTable()), Identity.DEFAULT)
                    .checkAll(
                            "local",
                            ListEntry.distinct(domains.stream()).iterator(),
                            AccessOptions.STANDARD,
                            20,
                            rows::add);
        }
        assertThat(withoutTimes(hosted.toString()))
                .isEqualTo(withoutTimes(Json.write(rows)))
                .contains("Disallow: /");
    }

    @Test
    void anAccountSignsInAuditsAndIsErasedWithinTheRoles() {
        String key = customer("ana@example.com");
        aws.text(null, "POST", "/sign-in", "email=ana@example.com");
        assertThat(aws.mail.getLast()).contains(aws.emulator.website() + "/sign-in/");
        String audit = aws.run(key, "/api/audits", Map.of("url", site.origin(), "pages", 2));
        assertThat(aws.api(key, "GET", audit, null).path("charged").asInt()).isEqualTo(2);
        assertThat(aws.text(key, "GET", audit + "/report?format=pdf", "")).startsWith("%PDF");
        String cancelled = "/api/audits/"
                + aws.api(key, "POST", "/api/audits", Map.of("url", site.origin()))
                        .path("id")
                        .asText();
        aws.api(key, "POST", cancelled + "/cancel", null);
        aws.until(() ->
                aws.api(key, "GET", cancelled, null).path("status").asText().equals("cancelled"));
        aws.api(key, "DELETE", cancelled, null);
        aws.api(key, "DELETE", "/api/account", null);
        assertThat(aws.emulator
                        .pool("SweeperFunction")
                        .invoke(Emulated.event("sweeper"))
                        .succeeded())
                .isTrue();
        assertThat(aws.audits.state(audit.substring(audit.lastIndexOf('/') + 1)))
                .isEmpty();
    }

    @Test
    void theOptionalStagesPassFromFunctionToFunctionWithinTheRoles() {
        site.on("/", Reply.page("App", "<script>document.write('<a href=/list.pdf>List</a>')</script>"))
                .on("/list.pdf", Reply.of("application/pdf", "damaged"));
        String key = customer("stages@example.com");
        String audit = aws.run(
                key,
                "/api/audits",
                Map.of(
                        "url",
                        site.origin(),
                        "pages",
                        20,
                        "include",
                        List.of("/*.pdf"),
                        "render",
                        true,
                        "documents",
                        true,
                        "aiQuestions",
                        List.of("Who?")));
        JsonNode stages = aws.api(key, "GET", audit + "/report", null).path("stages");
        assertThat(stages.at("/documents/0/problem").asText()).contains("damaged");
        assertThat(stages.at("/aiAnswers/0/unmeasured").asText()).isEqualTo("No model is configured.");
        assertThat(aws.api(key, "GET", audit, null).path("charged").asInt()).isEqualTo(1 + 4);
    }

    @Test
    void theSmokeTestPasses() throws Exception {
        Process smoke = new ProcessBuilder(
                        "bash",
                        Checkout.ROOT.resolve("infra/smoke-test").toString(),
                        aws.emulator.website().toString(),
                        site.origin())
                .redirectErrorStream(true)
                .start();
        assertThat(smoke.getInputStream()).asString(UTF_8).startsWith("Passed");
        assertThat(smoke.waitFor()).isZero();
    }

    @Test
    void aBadMessageEndsAmongTheDeadLettersAndHoldsUpNothing() {
        try (SqsClient sqs = Services.clients(Checkout.services().sqs()).sqs()) {
            sqs.sendMessage(send ->
                    send.queueUrl(aws.emulator.stack().ref("PaidPageQueue")).messageBody("{\"formatVersion\":0}"));
            assertThat(aws.await(aws.start(Emulated.quick(site).withPages(1))).status())
                    .isEqualTo(Status.DONE);
            aws.until(() -> sqs.receiveMessage(receive ->
                                    receive.queueUrl(aws.emulator.stack().ref("PaidDeadLetters")))
                            .hasMessages()
                    && aws.failures.size() == 6);
        }
        assertThat(aws.failures).allMatch(line -> line.contains("bad-message"));
        aws.failures.clear();
    }

    @ParameterizedTest
    @CsvSource({"PageFunction, TABLE_NAME", "ApiFunction, PLUMBLINE_PRICE_PAGE"})
    void aMissingSettingStopsAFunctionAndIsNamed(String id, String variable) {
        FunctionSpec function = aws.emulator.pool(id).function();
        Map<String, String> variables = new HashMap<>(function.variables());
        variables.remove(variable);
        try (Worker worker = aws.emulator.runtime().start(function, variables, LambdaRuntime.Start.COLD)) {
            assertThat(worker.awaitStart()).isFalse();
            assertThat(worker.invoke("{}").payload()).contains("The setting " + variable + " is missing.");
        }
        aws.failures.clear();
    }

    private String customer(String email) {
        aws.api(aws.emulator.adminKey(), "POST", "/api/admin/grants", Map.of("email", email, "credits", 500));
        return aws.api(aws.emulator.adminKey(), "POST", "/api/admin/keys", Map.of("email", email, "name", "Tests"))
                .path("key")
                .asText();
    }

    private static PoliteFetcher polite(HttpFetcher http, Table table) {
        return new PoliteFetcher(http, new Leases(table, Time.SYSTEM, LeaseTiming.ONE_MACHINE));
    }

    private static String withoutTimes(String json) {
        return json.replaceAll("\"checkedAt\":\"[^\"]*\"", "");
    }
}
