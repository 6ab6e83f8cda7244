package dev.plumbline.core.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.report.Issue;
import dev.plumbline.core.stage.Snapshot;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.core.url.Url;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenderChecksTest extends CheckCases {
    private static final String TITLE = "<title>Boats</title>";
    private static final Url PHOTO = Url.of("https://example.com/a.jpg");

    RenderChecksTest() {
        check("redirect-javascript")
                .fires(ran(Url.of("https://example.com/new"), List.of()), "/")
                .spares(
                        "a meta refresh",
                        site().rendered(
                                        "/",
                                        doc("<meta http-equiv=refresh content='0; url=/new'>"),
                                        snapshot(doc(""), Url.of("https://example.com/new"), List.of())));
        check("js-errors")
                .fires(ran(null, List.of("Uncaught TypeError.")), "/")
                .spares(
                        "a page that the browser could not finish",
                        site().rendered("/", doc(""), Snapshot.failed("It crashed.")));
        check("image-oversized")
                .fires(ran(null, List.of(), image(3000, false, 0, false)), "/a.jpg")
                .spares("a dense screen's double", ran(null, List.of(), image(800, false, 0, false)))
                .spares("a zoom image", ran(null, List.of(), image(3000, false, 0, true)));
        check("image-hero-lazy")
                .fires(ran(null, List.of(), image(400, true, 0.4, false)), "/")
                .spares(
                        "a lazy image that is first only in the source",
                        ran(null, List.of(), image(400, true, 0, false), image(400, false, 0.4, false)));
        check("js-content-only-rendered")
                .fires(bodies(prose(20, 1), prose(200, 1)), "/")
                .spares(
                        "a consent dialog",
                        bodies(
                                "<main>" + prose(60, 1) + "</main>",
                                "<main>" + prose(60, 1) + "</main><div role=dialog>" + prose(300, 2) + "</div>"));
        String five = links("/a", "/b", "/c", "/d", "/e");
        check("js-links-only-rendered")
                .fires(bodies(prose(60, 1), prose(60, 1) + five), "/")
                .spares(
                        "recommendations",
                        bodies(links("/all"), links("/all") + five).page("/all", five));
        check("js-metadata-changed")
                .fires(heads(TITLE, "<title>Ships</title>"), "/")
                .spares("a counter", heads(TITLE, "<title>(3) Boats</title>"));
        check("js-canonical-changed")
                .fires(heads(rel("canonical", "/"), rel("canonical", "/other")), "/")
                .spares("another spelling", heads(rel("canonical", "/"), rel("canonical", "https://example.com")));
        check("js-robots-changed")
                .fires(heads(noindex(), ""), "/")
                .spares("an error view", heads(TITLE, "<title>Not found</title>" + noindex()));
    }

    @Test
    void theOtherChecksJudgeWhatWasRendered() {
        ScriptedSite app = site().rendered(
                        "/",
                        doc("<script src=/app.js></script>", "<div id=root></div>"),
                        snapshot(
                                doc(TITLE, "<div id=root>" + prose(200, 1) + links("/gone") + "</div>"),
                                null,
                                List.of()))
                .status("/gone", 404);
        assertThat(app.report().issues())
                .extracting(Issue::id)
                .contains("js-content-only-rendered", "h1-missing", "link-internal-broken")
                .doesNotContain("js-app-shell", "title-missing");
    }

    private static Snapshot.ShownImage image(int width, boolean lazy, double share, boolean zoomable) {
        return new Snapshot.ShownImage(PHOTO, width, 400, 300_000, lazy, share, zoomable);
    }

    private static ScriptedSite ran(Url navigatedTo, List<String> errors, Snapshot.ShownImage... images) {
        return site().rendered("/", doc(""), snapshot(doc(""), navigatedTo, errors, images));
    }

    private static ScriptedSite heads(String before, String after) {
        return site().rendered("/", doc(before), snapshot(doc(after), null, List.of()));
    }

    private static ScriptedSite bodies(String before, String after) {
        return site().rendered("/", doc("", before), snapshot(doc("", after), null, List.of()));
    }

    private static Snapshot snapshot(
            Reply rendered, Url navigatedTo, List<String> errors, Snapshot.ShownImage... images) {
        return new Snapshot(
                null,
                new String(rendered.body(), UTF_8),
                new byte[0],
                true,
                navigatedTo,
                errors,
                0,
                List.of(images),
                null);
    }
}
