package dev.plumbline.render;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Resources;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.stage.Renderer;
import dev.plumbline.core.stage.Snapshot;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** One load of one page, in a context of its own, so that no cookie or storage outlives it. */
final class Tab implements AutoCloseable {
    private static final String BEFORE = Resources.text(Tab.class, "before.js");
    private static final String SNAPSHOT = Resources.text(Tab.class, "snapshot.js");
    private static final int IDLE_MILLIS = 500;
    private static final int POLL_MILLIS = 15;
    private static final int ANSWER_MILLIS = 5_000;

    private final Renderer.Job job;
    private final BrowserContext context;
    private final Page page;
    private final Traffic traffic;
    private boolean loaded;

    Tab(Browser browser, Renderer.Job job, Downloads downloads) {
        this.job = job;
        boolean phone = job.conduct().device() == Conduct.Device.MOBILE;
        context = browser.newContext(new Browser.NewContextOptions()
                .setUserAgent(job.userAgent())
                .setLocale(requireNonNullElse(job.conduct().locale(), "en-US"))
                .setViewportSize(phone ? 412 : 1350, phone ? 823 : 940)
                .setDeviceScaleFactor(phone ? 1.75 : 1)
                .setIsMobile(phone)
                .setHasTouch(phone)
                .setAcceptDownloads(false)
                .setServiceWorkers(com.microsoft.playwright.options.ServiceWorkerPolicy.BLOCK)
                .setBypassCSP(true));
        context.addInitScript(BEFORE);
        page = context.newPage();
        traffic = new Traffic(job, downloads);
        context.route(Pattern.compile(""), route -> traffic.take(route, page));
        page.onLoad(_ -> loaded = true);
        page.onPageError(traffic::uncaught);
    }

    /** Returns whether the page loaded and its network fell idle within the limit. */
    boolean load(Duration limit) {
        long end = Time.SYSTEM.millis() + limit.toMillis();
        page.navigate(
                job.url().toString(),
                new Page.NavigateOptions().setWaitUntil(com.microsoft.playwright.options.WaitUntilState.COMMIT));
        // A page that starts to leave while it is loading never fires its load event.
        while (!((loaded || traffic.navigatedTo != null)
                && !traffic.isBusy()
                && Time.SYSTEM.millis() - traffic.lastMillis >= IDLE_MILLIS)) {
            if (Time.SYSTEM.millis() >= end) return false;
            page.waitForTimeout(POLL_MILLIS);
            traffic.deliver();
        }
        return true;
    }

    Snapshot snapshot(boolean settled) {
        JsonNode state = state(Limits.PAGE_BYTES);
        if (!state.path("html").isTextual()) return Snapshot.failed("A script kept the page from being read.");
        List<Snapshot.ShownImage> images = state.path("images")
                .valueStream()
                .limit(200)
                .flatMap(image -> Url.parse(image.path("url").asText()).stream()
                        .map(url -> new Snapshot.ShownImage(
                                url,
                                image.path("naturalWidth").asInt(),
                                image.path("neededWidth").asInt(),
                                traffic.bitmapBytes.getOrDefault(url, 0),
                                image.path("lazy").asBoolean(),
                                image.path("share").asDouble(),
                                image.path("zoomable").asBoolean())))
                .toList();
        return new Snapshot(
                null,
                state.path("html").asText(),
                screenshot(),
                settled,
                traffic.navigatedTo,
                traffic.errors(),
                traffic.withheld,
                images,
                settled ? vitals(state) : null);
    }

    Snapshot.Vitals vitals() {
        return vitals(state(0));
    }

    /** The page itself was handed over at once, so its own time is added. */
    private Snapshot.Vitals vitals(JsonNode state) {
        JsonNode lcp = state.path("lcp");
        return new Snapshot.Vitals(
                lcp.isInt() ? lcp.asInt() + job.page().response().totalMillis() : null,
                Math.round(state.path("cls").asDouble() * 1000) / 1000.0);
    }

    /** Unlike evaluate, this gives up on a page whose script never yields. What comes back is the page's word only. */
    private JsonNode state(int longestHtml) {
        Object json = page.waitForFunction(
                        SNAPSHOT, longestHtml, new Page.WaitForFunctionOptions().setTimeout(ANSWER_MILLIS))
                .jsonValue();
        try {
            return Json.MAPPER.readTree(String.valueOf(json));
        } catch (IOException tampered) {
            return MissingNode.getInstance();
        }
    }

    private byte[] screenshot() {
        try {
            return page.screenshot(new Page.ScreenshotOptions()
                    .setType(com.microsoft.playwright.options.ScreenshotType.JPEG)
                    .setQuality(55)
                    .setScale(com.microsoft.playwright.options.ScreenshotScale.CSS)
                    .setTimeout(ANSWER_MILLIS));
        } catch (TimeoutError stillWaitingForFonts) {
            return new byte[0];
        }
    }

    @Override
    public void close() {
        context.close();
    }
}
