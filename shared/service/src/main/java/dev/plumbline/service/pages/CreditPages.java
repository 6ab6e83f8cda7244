package dev.plumbline.service.pages;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.billing.Posting;
import dev.plumbline.service.billing.Purchases;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import java.util.Map;

/** The balance, the statement, and the way to Stripe and back. */
public record CreditPages(Views views, Ledger ledger, Purchases purchases) {
    public void addTo(Router routes) {
        routes.get("/account/credits", this::show);
        routes.post("/account/credits", call -> {
            View view = views.signedIn(call);
            return view.attempt(
                    () -> WebResponse.seeOther(purchases.checkout(
                            view.account(), requireNonNullElse(view.fields().number("dollars"), 0))),
                    this::page);
        });
    }

    private WebResponse show(Call call) {
        View view = views.signedIn(call);
        String checkout = view.fields().optional("checkout");
        if (checkout == null) return page(view);
        return page(view.saying(
                purchases.onReturn(view.account(), checkout)
                        ? "Thank you. Your credits have been added."
                        : "Your credits will be added as soon as Stripe confirms the payment."));
    }

    private WebResponse page(View view) {
        String account = view.account().id();
        Slice<Posting> statement =
                Slice.ofStream(ledger.statement(account, Slice.cursor(view.fields())), Posting::cursor, view.fields());
        return view.render("account/credits", Map.of("wallet", ledger.wallet(account), "statement", statement));
    }
}
