package dev.plumbline.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.base.Resources;
import dev.plumbline.export.html.Assets;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import java.util.List;

/** The stylesheet, scripts and icon. Each address holds a hash of the content, so a browser may keep it for good. */
public final class StaticFiles {
    public static final File STYLES =
            File.of("site", "css", "text/css", Assets.baseCss() + Assets.reportCss() + own("site.css"));
    public static final File SCRIPT = File.of("site", "js", "text/javascript", own("site.js"));
    public static final File REPORT_SCRIPT = File.of("report", "js", "text/javascript", Assets.reportJs());
    public static final File ICON = File.of("icon", "svg", "image/svg+xml", own("icon.svg"));

    private StaticFiles() {}

    public record File(String path, String type, String content) {
        static File of(String name, String extension, String type, String content) {
            return new File(
                    "/assets/" + name + "." + Hashes.sha256(content).substring(0, 12) + "." + extension, type, content);
        }
    }

    public static void addTo(Router routes) {
        for (File file : List.of(STYLES, SCRIPT, REPORT_SCRIPT, ICON)) {
            WebResponse response = WebResponse.of(
                            file.type() + "; charset=utf-8", file.content().getBytes(UTF_8))
                    .with("Cache-Control", "public, max-age=31536000, immutable");
            routes.get(file.path(), _ -> response);
        }
    }

    private static String own(String name) {
        return Resources.text(StaticFiles.class, name);
    }
}
