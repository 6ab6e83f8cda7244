package dev.plumbline.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.access.draft.RobotsFix;
import dev.plumbline.core.access.draft.RobotsTrial;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.service.access.SiteChecker;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.limit.RateLimits;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The free check of one site's robots.txt, with the tester for a draft and the fix. */
public record CheckerPages(Views views, SiteChecker checker) {
    private static final List<String> KINDS = List.of("search", "ai-search", "user-fetch", "training");

    public void addTo(Router routes) {
        routes.get("/robots-checker", call -> page(views.anyone(call), Map.of()));
        routes.post("/robots-checker", call -> {
            View view = views.anyone(call);
            return view.attempt(
                    () -> switch (view.fields().text("do")) {
                        case "test" -> page(view, Map.of("trial", trial(view.fields())));
                        case "fix" -> page(view, Map.of("fix", fix(view.fields())));
                        default -> check(view, RateLimits.client(call.request()));
                    },
                    refused -> page(refused, Map.of()));
        });
    }

    private WebResponse check(View view, String client) {
        AccessRow row = checker.check(view.fields().text("url"), client);
        String file = row.robotsTxt() == null
                ? ""
                : requireNonNullElse(row.robotsTxt().raw(), "");
        return page(
                view.showing(new Fields(Map.of("url", view.fields().text("url"), "draft", file))), Map.of("row", row));
    }

    private static RobotsTrial trial(Fields form) {
        return RobotsTrial.of(
                draft(form),
                AccessOptions.of(List.of(), form.has("path") ? List.of(form.text("path")) : List.of(), false));
    }

    private static RobotsFix fix(Fields form) {
        String policy = KINDS.stream()
                .filter(form::has)
                .map(kind -> kind + "=" + form.text(kind))
                .collect(Collectors.joining(","));
        if (policy.isEmpty()) throw new BadInput("Choose Let in or Keep out for at least one kind of crawler.");
        return RobotsFix.of(draft(form), Policy.parse(policy), "robots.txt");
    }

    /** A browser sends every line break of a text area as CR LF. */
    private static byte[] draft(Fields form) {
        return form.text("draft").replace("\r\n", "\n").getBytes(UTF_8);
    }

    private static WebResponse page(View view, Map<String, ?> result) {
        return view.render("checker", result);
    }
}
