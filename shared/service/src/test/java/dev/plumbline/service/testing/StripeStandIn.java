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

    public record Refund(long cents, String status) {}

    /** One checkout and its payment, which a test moves along. */
    public static final class Sale {
        public final int number;
        public final Fields order;
        public volatile String status = "requires_payment_method";
        public final List<Refund> refunds = new CopyOnWriteArrayList<>();
        public volatile String dispute;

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
        routes.get("/v1/disputes", call -> disputes(queriedSale(call)));
        routes.get(
                "/v1/refunds", call -> refunds(queriedSale(call), call.query().text("starting_after")));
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
                        ? WebResponse.json(Map.of("error", Map.of("type", "invalid_request_error")))
                                .withStatus(401)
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
                ? Map.of("object", "charge", "id", "ch_" + sale.number, "disputed", sale.dispute != null)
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
    private static WebResponse refunds(Sale sale, String after) {
        int next = after.isEmpty() ? 0 : Integer.parseInt(after.substring("re_".length())) + 1;
        var page = sale.refunds.stream()
                .skip(next)
                .limit(1)
                .map(refund -> Map.of(
                        "object", "refund", "id", "re_" + next, "status", refund.status(), "amount", refund.cents()))
                .toList();
        return WebResponse.json(Map.of(
                "object", "list", "url", "/v1/refunds", "has_more", next + 1 < sale.refunds.size(), "data", page));
    }

    private static WebResponse disputes(Sale sale) {
        Map<String, Object> dispute =
                Map.of("object", "dispute", "id", "dp_" + sale.number, "status", sale.dispute, "amount", sale.cents());
        return WebResponse.json(Map.of("object", "list", "has_more", false, "data", List.of(dispute)));
    }

    @Override
    public void close() {
        server.close();
    }
}
