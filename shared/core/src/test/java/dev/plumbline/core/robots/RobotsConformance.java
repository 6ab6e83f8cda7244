package dev.plumbline.core.robots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RobotsConformance {
    private static final Pattern BEFORE_PATH = Pattern.compile("^https?://[^/?]*");

    @Test
    void passesGooglesCases() throws IOException {
        List<JsonNode> cases = ReferenceFiles.read("robots-google-spec.jsonl");
        List<String> wrong = new ArrayList<>();
        for (JsonNode row : cases) {
            // Google's parser takes the address as it is given, without encoding it.
            String rest = BEFORE_PATH.matcher(row.get("url").asText()).replaceFirst("");
            Verdict verdict = RobotsTxt.parse(ReferenceFiles.robotsOf(row))
                    .rulesFor(row.get("agent").asText())
                    .judge(rest.startsWith("/") ? rest : "/" + rest);
            if (verdict.allowed() != row.get("expected").asText().equals("allowed"))
                wrong.add(row.get("id") + " " + row.get("url") + " " + verdict);
        }
        assertThat(cases).hasSize(146);
        assertThat(wrong).isEmpty();
    }

    @Test
    void givesGooglesVerdictAndLineOnRealFiles() throws IOException {
        int verdicts = 0;
        List<String> wrong = new ArrayList<>();
        for (JsonNode file : ReferenceFiles.read("robots-real-world.jsonl")) {
            RobotsTxt robots = RobotsTxt.parse(ReferenceFiles.robotsOf(file));
            for (JsonNode row : file.get("cases")) {
                verdicts++;
                Verdict verdict = robots.rulesFor(row.get("agent").asText())
                        .judge(row.get("path").asText());
                int line = verdict.rule() == null ? 0 : verdict.rule().line();
                if (verdict.allowed() != row.get("expected").asText().equals("allowed")
                        || line != row.get("line").asInt()) {
                    wrong.add(file.get("id") + " " + row + " " + verdict);
                }
            }
        }
        assertThat(verdicts).isEqualTo(13_324);
        assertThat(wrong).isEmpty();
    }
}
