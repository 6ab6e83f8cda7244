package dev.plumbline.render;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.stage.Renderer;
import dev.plumbline.core.stage.StageTools;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.TestAudit;
import dev.plumbline.core.url.Url;
import java.time.Duration;
import java.util.List;

/** Real audits with a real browser. */
final class Rendered {
    private Rendered() {}

    static ChromiumRenderer browser(Duration limit) {
        return new ChromiumRenderer(Chromium.Setup.require(System::getenv), limit);
    }

    static AuditSettings settings(MockSite site) {
        return TestAudit.settings(site).with(new Stages(true, false, List.of(), List.of()));
    }

    static TestAudit audit(AuditSettings settings, Renderer browser) {
        return TestAudit.run(settings, new StageTools(browser, null, null));
    }

    static List<String> flagged(Report report, String check) {
        return report.issues().stream()
                .filter(issue -> issue.id().equals(check))
                .flatMap(issue -> issue.occurrences().stream())
                .map(one -> Url.of(one.url()).path())
                .toList();
    }
}
