package dev.plumbline.core.access.draft;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.robots.ReferenceFiles;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RobotsFixConformance {
    @Test
    void fixesEveryRealFile() throws IOException {
        List<JsonNode> files = ReferenceFiles.read("robots-real-world.jsonl");
        assertThat(files).hasSize(303);
        for (JsonNode file : files) {
            Set<String> paths = new HashSet<>(file.get("cases").findValuesAsText("path"));
            paths.addAll(List.of("/", "/admin/", "/unnamed/page.html?q=1"));
            for (String policy : FixContract.POLICIES)
                FixContract.check(
                        ReferenceFiles.robotsOf(file),
                        policy,
                        paths,
                        file.get("id").asText());
        }
    }
}
