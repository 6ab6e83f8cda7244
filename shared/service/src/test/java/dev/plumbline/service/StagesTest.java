package dev.plumbline.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.stage.DocumentReader;
import dev.plumbline.core.stage.Models;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.testing.Website;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StagesTest {
    private static final String ANSWER = "<img src=x onerror=alert(1)> See http://127.0.0.1/";

    @Test
    void onlyWhatWasMeasuredIsChargedAndAProjectKeepsItsHistory() {
        StageTools tools = new StageTools(
                null,
                file -> file.length == 1
                        ? new DocumentReader.Text(null, "<b>List</b>", "en", "One two")
                        : DocumentReader.Text.unread("Damaged."),
                (model, _) -> model.equals("up")
                        ? new Models.Answered(ANSWER, List.of())
                        : new Models.Unanswered("Down.", null));
        try (Website web = new Website(new ServiceSettings.Offers(false, true, List.of("up", "down")), tools)) {
            web.site
                    .on("/", Reply.linksTo("/a.pdf", "/b.pdf"))
                    .on("/a.pdf", Reply.of("application/pdf", "1"))
                    .on("/b.pdf", Reply.of("application/pdf", "22"));
            String key = web.customer("ana@example.com", 500);
            Map<String, Object> order = Map.of(
                    "url",
                    web.site.origin(),
                    "pages",
                    5,
                    "include",
                    List.of("/*.pdf"),
                    "documents",
                    true,
                    "aiQuestions",
                    List.of("Who?"));
            assertThat(web.api(null, "POST", "/api/audits", order).status())
                    .as("a free audit calls no model")
                    .isEqualTo(401);
            assertThat(web.api(key, "POST", "/api/audits", Map.of("url", web.site.origin(), "render", true))
                            .text())
                    .contains("not set up for render");
            String project = "/api/projects/"
                    + web.api(key, "POST", "/api/projects", Map.of("name", "Boats", "settings", order))
                            .at("/id");

            for (int run = 0; run < 2; run++) {
                String audit = "/api/audits/"
                        + web.api(key, "POST", project + "/audits", null).at("/id");
                while (web.get(key, audit).at("/status").matches("queued|running"))
                    Time.SYSTEM.sleepUntil(Time.SYSTEM.millis() + 50);
                assertThat(web.get(key, audit).at("/charged"))
                        .as("a page, a document and an answer")
                        .isEqualTo("23");
                assertThat(web.get(key, audit + "/report?format=html").text())
                        .contains("&lt;img src=x", "&lt;b&gt;List", "1 unmeasured")
                        .doesNotContain("<img src=x");
            }

            JsonNode visibility = web.get(key, project + "/ai-visibility").json();
            assertThat(visibility.path("answers").findValuesAsText("cited")).containsExactly("true", "null");
            assertThat(visibility.path("history").findValuesAsText("measured")).containsExactly("1", "1");
        }
    }
}
