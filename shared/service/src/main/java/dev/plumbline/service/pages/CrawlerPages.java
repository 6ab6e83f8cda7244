package dev.plumbline.service.pages;

import dev.plumbline.core.lease.Identity;
import dev.plumbline.service.host.Operators;
import dev.plumbline.service.host.SiteControl;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.limit.RateLimits;
import java.util.Map;

/** The page that the crawler's user agent points to, and an operator's controls. */
public record CrawlerPages(Views views, Identity identity, Targets targets, Operators operators) {
    public void addTo(Router routes) {
        routes.get("/bot", call -> botPage(views.anyone(call)));
        routes.post("/bot", call -> {
            View view = views.anyone(call);
            return view.attempt(
                    () -> WebResponse.seeOther("/operators/"
                            + operators.issuePass(targets.parse(view.fields().text("host")))),
                    this::botPage);
        });
        routes.get("/operators/{pass}", call -> controls(views.anyone(call), call));
        routes.post("/operators/{pass}", this::order);
    }

    private WebResponse botPage(View view) {
        return view.render("bot", Map.of("identity", identity));
    }

    private WebResponse controls(View view, Call call) {
        return view.render("operator", Map.of("challenge", operators.challenge(call.path("pass"))));
    }

    private WebResponse order(Call call) {
        View view = views.anyone(call);
        return view.attempt(
                () -> {
                    SiteControl.Order order = SiteControl.Order.of(
                            view.fields().text("action"), view.fields().number("seconds"));
                    return controls(
                            view.saying(operators.order(call.path("pass"), order, RateLimits.client(call.request()))),
                            call);
                },
                refused -> controls(refused, call));
    }
}
