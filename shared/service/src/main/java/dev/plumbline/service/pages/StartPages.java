package dev.plumbline.service.pages;

import dev.plumbline.core.base.Json;
import dev.plumbline.service.audit.AuditDesk;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.audit.AuditRecord;
import dev.plumbline.service.audit.AuditRecords;
import dev.plumbline.service.audit.Settlement;
import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.limit.RateLimits;
import dev.plumbline.service.secret.Tokens;
import java.util.Map;
import java.util.stream.Stream;

/** The two forms that start an audit: the free one on the home page, and an account's. */
public record StartPages(Views views, AuditDesk desk, AuditRecords records, Settlement settlement, Ledger ledger) {
    public void addTo(Router routes) {
        routes.get("/", call -> views.anyone(call).render("home"));
        routes.post("/", this::startFree);
        routes.get("/account", call -> accountPage(views.signedIn(call)));
        routes.post("/account", this::startDeep);
    }

    private WebResponse startFree(Call call) {
        View view = views.anyone(call);
        AuditOrder order = AuditOrder.of(Map.of("url", view.fields().text("url")));
        return view.attempt(
                () -> goTo(desk.startFree(order, RateLimits.client(call.request()), null)),
                refused -> refused.render("home"));
    }

    private WebResponse startDeep(Call call) {
        View view = views.signedIn(call);
        return view.attempt(
                () -> {
                    AuditOrder order = OrderForm.read(view.fields());
                    // A double click starts one audit; the same page sent again with other settings starts another.
                    String once = Tokens.hash(view.fields().text("once") + Json.write(order.withHeaders(Map.of())));
                    return goTo(desk.startDeep(
                            view.account(),
                            order,
                            view.fields().has("once") ? once : null,
                            AuditDesk.Occasion.ONE_OFF));
                },
                this::accountPage);
    }

    private WebResponse accountPage(View view) {
        String account = view.account().id();
        Stream<AuditRecord> audits =
                records.from(account, Slice.cursor(view.fields())).map(audit -> settlement.upToDate(account, audit));
        Slice<AuditRecord> shown = Slice.ofStream(audits, AuditRecord::id, view.fields());
        return view.render("account/audits", Map.of("audits", shown, "wallet", ledger.wallet(account)));
    }

    private static WebResponse goTo(String id) {
        return WebResponse.seeOther("/audits/" + id);
    }
}
