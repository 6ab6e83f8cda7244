package dev.plumbline.render;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.stage.Renderer;
import dev.plumbline.core.stage.Trackers;
import dev.plumbline.core.url.Url;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides on each request of one tab, and gives the browser the crawler's answers. */
final class Traffic {
    private static final Set<String> SHARED = Set.of("script", "stylesheet", "font", "image");
    private static final Set<String> FETCHED = Set.of("script", "stylesheet", "font", "image", "xhr", "fetch");
    /** What the crawler sets itself, never sends, or could not honour from its cache. */
    private static final Pattern NOT_FORWARDED = Pattern.compile(
            "cookie|authorization|user-agent|accept-(language|encoding)|host|connection|te|expect|range|(content|if|sec|proxy|upgrade|transfer)(-.*)?");

    private static final Pattern NOT_RETURNED = Pattern.compile(
            "set-cookie|content-(encoding|length|security-policy.*)|transfer-encoding|refresh|location|link");
    private static final Pattern PRINTABLE = Pattern.compile("[ -~]{0,1000}");
    private static final int MOST_HEADERS = 12;
    private static final int MOST_ERRORS = 5;

    private final Renderer.Job job;
    private final Downloads downloads;
    private final Map<Route, CompletableFuture<Optional<Exchange>>> pending = new LinkedHashMap<>();
    private final Set<String> errors = new TreeSet<>();
    private boolean served;
    private boolean starved;
    final Map<Url, Integer> bitmapBytes = new HashMap<>();
    long lastMillis = Time.SYSTEM.millis();
    int withheld;

    @Nullable
    Url navigatedTo;

    Traffic(Renderer.Job job, Downloads downloads) {
        this.job = job;
        this.downloads = downloads;
    }

    void take(Route route, Page page) {
        com.microsoft.playwright.Request request = route.request();
        Url url = Url.parse(request.url()).map(Url::withoutFragment).orElse(null);
        boolean get = request.method().equals("GET");
        if (request.isNavigationRequest() && !served) {
            served = true;
            fulfil(route, job.page());
        } else if (request.isNavigationRequest()) {
            if (get && navigatedTo == null && !job.url().equals(url) && isOf(request, page)) navigatedTo = url;
            // With no content, a navigation leaves the page where it is.
            route.fulfill(new Route.FulfillOptions().setStatus(204));
        } else if (url != null && get && FETCHED.contains(request.resourceType())) {
            lastMillis = Time.SYSTEM.millis();
            pending.put(
                    route, downloads.get(url, forwarded(request.headers()), SHARED.contains(request.resourceType())));
        } else {
            withhold(route, url);
        }
    }

    private static boolean isOf(com.microsoft.playwright.Request navigation, Page page) {
        try {
            return navigation.frame().equals(page.mainFrame());
        } catch (PlaywrightException popupWithoutAFrameYet) {
            return false;
        }
    }

    boolean isBusy() {
        return !pending.isEmpty();
    }

    /** Playwright belongs to one thread, so that one collects what the fetchers have finished. */
    void deliver() {
        for (Route route : List.copyOf(pending.keySet())) {
            CompletableFuture<Optional<Exchange>> answer = requireNonNull(pending.get(route));
            if (!answer.isDone()) continue;
            pending.remove(route);
            lastMillis = Time.SYSTEM.millis();
            Url url = Url.of(route.request().url()).withoutFragment();
            switch (answer.join().orElse(null)) {
                case null -> withhold(route, url);
                case Exchange.Failed failed -> {
                    failed(
                            route,
                            url,
                            "gave no answer ("
                                    + failed.failure()
                                            .kind()
                                            .toString()
                                            .toLowerCase(Locale.ROOT)
                                            .replace('_', ' ') + ")");
                    route.abort();
                }
                case Exchange.Answered answered -> answer(route, url, answered);
            }
        }
    }

    private void answer(Route route, Url url, Exchange.Answered answered) {
        int status = answered.response().status();
        // A visitor who is not signed in is refused by design.
        if (status >= 400 && status != 401 && status != 403) failed(route, url, "answers " + status);
        if (!answered.response().headers().mediaType().contains("svg")) bitmapBytes.put(url, answered.body().length);
        fulfil(route, answered);
    }

    /** A broken image, script or stylesheet has a check of its own. */
    private void failed(Route route, Url url, String how) {
        if (url.isSameSite(job.url()) && !SHARED.contains(route.request().resourceType()))
            note("The request for " + url.withoutCredentials() + " " + how + ".");
    }

    private void withhold(Route route, @Nullable Url url) {
        String type = route.request().resourceType();
        if (url != null && !Trackers.includes(url, job.url()) && FETCHED.contains(type)) withheld++;
        starved |= Set.of("script", "xhr", "fetch").contains(type);
        route.abort("blockedbyclient");
    }

    void uncaught(String error) {
        String first = error.lines().findFirst().orElse("");
        boolean ours = error.contains(job.url().origin() + "/")
                && !first.contains("WebSocket")
                && !first.contains("ServiceWorker");
        if (ours) note("Uncaught " + first.substring(0, Math.min(first.length(), 300)));
    }

    private void note(String error) {
        if (errors.size() < MOST_ERRORS) errors.add(error);
    }

    /** An exception may come from a script or data that we kept from the page, and is then not held against it. */
    List<String> errors() {
        return errors.stream()
                .filter(error -> !starved || !error.startsWith("Uncaught"))
                .toList();
    }

    private static void fulfil(Route route, Exchange.Answered answered) {
        Map<String, String> headers = new HashMap<>();
        answered.response().headers().byName().forEach((name, values) -> {
            String value = String.join(", ", values);
            if (name.matches("[\\w-]+")
                    && !NOT_RETURNED.matcher(name).matches()
                    && PRINTABLE.matcher(value).matches()) headers.put(name, value);
        });
        route.fulfill(new Route.FulfillOptions()
                .setStatus(answered.response().status())
                .setHeaders(headers)
                .setBodyBytes(answered.body()));
    }

    private static Map<String, String> forwarded(Map<String, String> asked) {
        return asked.entrySet().stream()
                .filter(header -> header.getKey().length() < 100
                        && !NOT_FORWARDED.matcher(header.getKey()).matches()
                        && PRINTABLE.matcher(header.getValue()).matches())
                .limit(MOST_HEADERS)
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
