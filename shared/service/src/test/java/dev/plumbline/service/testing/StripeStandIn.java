package dev.plumbline.service.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.service.config.StripeKeys;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.LoopbackServer;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The calls of Stripe's API that we make, and a checkout page, on loopback. The real stripe-java talks to it. */
public final class StripeStandIn implements AutoCloseable {
    private static final String SECRET_KEY = "sk_test_stand_in";
    private static final String WEBHOOK_SECRET = "whsec_stand_in";

    private final LoopbackServer server = new LoopbackServer(0);
    private final List<Sale> sales = new CopyOnWriteArrayList<>();
    private final Time time;

    /** A refund or a dispute. */
    public record Reversal(long cents, String status) {}

    /** One checkout and its payment, which a test moves along. */
    public static final class Sale {
        public final int number;
        public final Fields order;
        public volatile String status = "requires_payment_method";
        public final List<Reversal> refunds = new CopyOnWriteArrayList<>();
        public final List<Reversal> disputes = new CopyOnWriteArrayList<>();
        public volatile boolean laterPagesFail;

        Sale(int number, Fields order) {
            this.number = number;
            this.order = order;
        }

        public long cents() {
            return Long.parseLong(order.text("line_items[0][price_data][unit_amount]"));
        }
    }

    public StripeStandIn(Time time) {
        this.time = time;
        Router routes = new Router();
        routes.post("/v1/checkout/sessions", call -> session(open(call.form())));
        routes.get("/v1/checkout/sessions/cs_{n}", call -> session(sale(call)));
        routes.get("/v1/payment_intents/pi_{n}", call -> intent(sale(call), call.query()));
        routes.get("/v1/disputes", call -> page(call, "dispute", sale -> sale.disputes));
        routes.get("/v1/refunds", call -> page(call, "refund", sale -> sale.refunds));
        routes.get(
                "/pay/{n}",
                call -> WebResponse.html(
                        "<!doctype html><title>Checkout</title><link rel=icon href=data:,><form method=post><button>Pay "
                                + sale(call).cents() + " cents</button></form>"));
        routes.post("/pay/{n}", call -> {
            sale(call).status = "succeeded";
            return WebResponse.seeOther(
                    sale(call).order.text("success_url").replace("{CHECKOUT_SESSION_ID}", "cs_" + call.path("n")));
        });
        server.start(request ->
                request.path().startsWith("/v1/") && !("Bearer " + SECRET_KEY).equals(request.header("authorization"))
                        ? error(401, "invalid_request_error")
                        : routes.dispatch(request));
    }

    public StripeKeys keys() {
        return new StripeKeys(SECRET_KEY, WEBHOOK_SECRET, server.url());
    }

    public Sale lastSale() {
        return sales.getLast();
    }

    /** The body of a webhook about a sale, such as {@code charge.refunded}. */
    public static String event(String type, Sale sale) {
        String kind = type.substring(0, type.lastIndexOf('.'));
        Map<String, Object> object = kind.equals("payment_intent")
                ? Map.of("object", kind, "id", "pi_" + sale.number)
                : Map.of("object", kind, "id", "x_" + sale.number, "payment_intent", "pi_" + sale.number);
        return Json.write(Map.of("object", "event", "type", type, "data", Map.of("object", object)));
    }

    public String signature(String body) {
        long now = time.instant().getEpochSecond();
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(WEBHOOK_SECRET.getBytes(UTF_8), "HmacSHA256"));
            return "t=" + now + ",v1=" + HexFormat.of().formatHex(mac.doFinal((now + "." + body).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private synchronized Sale open(Fields order) {
        sales.add(new Sale(sales.size(), order));
        return sales.getLast();
    }

    private Sale sale(Call call) {
        return sales.get(Integer.parseInt(call.path("n")));
    }

    private Sale queriedSale(Call call) {
        return sales.get(Integer.parseInt(call.query().text("payment_intent").substring("pi_".length())));
    }

    private WebResponse session(Sale sale) {
        Map<String, Object> session = new HashMap<>(Map.of(
                "object", "checkout.session", "id", "cs_" + sale.number, "url", server.url() + "pay/" + sale.number));
        if (!sale.status.equals("requires_payment_method")) session.put("payment_intent", "pi_" + sale.number);
        return WebResponse.json(session);
    }

    private static WebResponse intent(Sale sale, Fields query) {
        Map<String, String> metadata = new HashMap<>();
        sale.order.byName().forEach((name, value) -> {
            Matcher key =
                    Pattern.compile("payment_intent_data\\[metadata]\\[(.*)]").matcher(name);
            if (key.matches()) metadata.put(key.group(1), value);
        });
        Object charge = query.text("expand[0]").equals("latest_charge")
                ? Map.of("object", "charge", "id", "ch_" + sale.number, "disputed", !sale.disputes.isEmpty())
                : "ch_" + sale.number;
        return WebResponse.json(Map.of(
                "object",
                "payment_intent",
                "id",
                "pi_" + sale.number,
                "status",
                sale.status,
                "created",
                1_800_000_000,
                "amount_received",
                sale.status.equals("succeeded") ? sale.cents() : 0,
                "metadata",
                metadata,
                "latest_charge",
                charge));
    }

    /** One to a page, so that a reader who does not turn the pages is found out. */
    private WebResponse page(Call call, String kind, Function<Sale, List<Reversal>> ofSale) {
        Sale sale = queriedSale(call);
        String after = call.query().text("starting_after");
        if (sale.laterPagesFail && !after.isEmpty()) return error(429, "rate_limit_error");
        int next = after.isEmpty() ? 0 : Integer.parseInt(after.substring(kind.length())) + 1;
        List<Reversal> all = ofSale.apply(sale);
        var page = all.stream()
                .skip(next)
                .limit(1)
                .map(one -> Map.of("object", kind, "id", kind + next, "status", one.status(), "amount", one.cents()))
                .toList();
        return WebResponse.json(
                Map.of("object", "list", "url", "/v1/" + kind + "s", "has_more", next + 1 < all.size(), "data", page));
    }

    private static WebResponse error(int status, String type) {
        return WebResponse.json(Map.of("error", Map.of("type", type))).withStatus(status);
    }

    @Override
    public void close() {
        server.close();
    }
}
