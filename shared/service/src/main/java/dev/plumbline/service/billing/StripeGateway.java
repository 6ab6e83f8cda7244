package dev.plumbline.service.billing;

import com.fasterxml.jackson.databind.JsonNode;
import com.stripe.StripeClient;
import com.stripe.exception.SignatureVerificationException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Dispute;
import com.stripe.model.HasId;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Refund;
import com.stripe.model.StripeCollection;
import com.stripe.net.Webhook;
import com.stripe.param.DisputeListParams;
import com.stripe.param.PaymentIntentRetrieveParams;
import com.stripe.param.RefundListParams;
import com.stripe.param.checkout.SessionCreateParams;
import com.stripe.param.checkout.SessionCreateParams.LineItem;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.config.StripeKeys;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that we ask of Stripe. */
public final class StripeGateway implements PaymentProvider {
    private static final int TIMEOUT_MILLIS = 8_000;

    /** A dispute in any other state has taken the money. A warning is an inquiry, which takes none. */
    private static final Set<String> HARMLESS_DISPUTES =
            Set.of("won", "prevented", "warning_needs_response", "warning_under_review", "warning_closed");

    /** A refund that ends like this has left the money with us. */
    private static final Set<String> VOID_REFUNDS = Set.of("failed", "canceled");

    private final StripeKeys keys;
    private final ServiceSettings settings;
    private final Time time;
    private final StripeClient stripe;

    public StripeGateway(StripeKeys keys, ServiceSettings settings, Time time) {
        this.keys = keys;
        this.settings = settings;
        this.time = time;
        var client = StripeClient.builder()
                .setApiKey(keys.secretKey())
                .setConnectTimeout(TIMEOUT_MILLIS)
                .setReadTimeout(TIMEOUT_MILLIS)
                .setMaxNetworkRetries(1);
        if (keys.apiBase() != null) client.setApiBase(keys.apiBase().origin());
        this.stripe = client.build();
    }

    @Override
    public String checkout(Account account, long cents, long credits) {
        var price = LineItem.PriceData.builder()
                .setCurrency("usd")
                .setUnitAmount(cents)
                .setProductData(LineItem.PriceData.ProductData.builder()
                        .setName(String.format(Locale.ROOT, "%,d Plumbline credits", credits))
                        .build());
        var session = SessionCreateParams.builder()
                .setMode(SessionCreateParams.Mode.PAYMENT)
                .setCustomerEmail(account.email())
                .setSuccessUrl(settings.link("/account/credits?checkout={CHECKOUT_SESSION_ID}"))
                .setCancelUrl(settings.link("/account/credits"))
                .addLineItem(LineItem.builder()
                        .setQuantity(1L)
                        .setPriceData(price.build())
                        .build())
                .setPaymentIntentData(SessionCreateParams.PaymentIntentData.builder()
                        .putMetadata("plumbline_account", account.id())
                        .putMetadata("plumbline_credits", Long.toString(credits))
                        .build());
        return ask(
                () -> stripe.v1().checkout().sessions().create(session.build()).getUrl());
    }

    @Override
    public Optional<String> paymentOfCheckout(String checkout) {
        return ask(() -> Optional.ofNullable(
                stripe.v1().checkout().sessions().retrieve(checkout).getPaymentIntent()));
    }

    @Override
    public Optional<String> paymentOfWebhook(String body, String signature) {
        try {
            Webhook.Signature.verifyHeader(
                    body, signature, keys.webhookSecret(), Webhook.DEFAULT_TOLERANCE, time.withZone(ZoneOffset.UTC));
            // Read as plain JSON: an endpoint's API version need not be the library's.
            JsonNode object = Json.MAPPER.readTree(body).path("data").path("object");
            boolean isPayment = object.path("object").asText().equals("payment_intent");
            return Optional.ofNullable(
                    object.path(isPayment ? "id" : "payment_intent").textValue());
        } catch (SignatureVerificationException
                | IOException
                | NumberFormatException
                | IndexOutOfBoundsException forged) {
            // The last two are how stripe-java meets a malformed header.
            throw new BadInput("The Stripe-Signature header does not match this body, or is over five minutes old.");
        }
    }

    @Override
    public Optional<Payment> payment(String id) {
        var withCharge =
                PaymentIntentRetrieveParams.builder().addExpand("latest_charge").build();
        PaymentIntent intent = ask(() -> stripe.v1().paymentIntents().retrieve(id, withCharge));
        String account = intent.getMetadata().get("plumbline_account");
        String credits = intent.getMetadata().get("plumbline_credits");
        if (account == null || credits == null || !intent.getStatus().equals("succeeded")) return Optional.empty();
        Charge charge = intent.getLatestChargeObject();
        long reversed = refundedCents(id) + (charge.getDisputed() ? disputedCents(id) : 0);
        return Optional.of(new Payment(
                id,
                account,
                Long.parseLong(credits),
                intent.getAmountReceived(),
                reversed,
                Instant.ofEpochSecond(intent.getCreated())));
    }

    private long refundedCents(String payment) {
        Pages<Refund> refunds = after -> stripe.v1()
                .refunds()
                .list(RefundListParams.builder()
                        .setPaymentIntent(payment)
                        .setStartingAfter(after)
                        .build());
        return askForAll(refunds).stream()
                .filter(refund -> !VOID_REFUNDS.contains(refund.getStatus()))
                .mapToLong(Refund::getAmount)
                .sum();
    }

    private long disputedCents(String payment) {
        Pages<Dispute> disputes = after -> stripe.v1()
                .disputes()
                .list(DisputeListParams.builder()
                        .setPaymentIntent(payment)
                        .setStartingAfter(after)
                        .build());
        return askForAll(disputes).stream()
                .filter(dispute -> !HARMLESS_DISPUTES.contains(dispute.getStatus()))
                .mapToLong(Dispute::getAmount)
                .sum();
    }

    private interface Pages<T extends HasId> {
        StripeCollection<T> after(@Nullable String id) throws StripeException;
    }

    /** The library's own paging hides a later page's failure in a bare RuntimeException. */
    private static <T extends HasId> List<T> askForAll(Pages<T> pages) {
        return ask(() -> {
            StripeCollection<T> page = pages.after(null);
            List<T> all = new ArrayList<>(page.getData());
            while (page.getHasMore()) {
                page = pages.after(page.getData().getLast().getId());
                all.addAll(page.getData());
            }
            return all;
        });
    }

    private interface Question<T> {
        T ask() throws StripeException;
    }

    private static <T> T ask(Question<T> question) {
        try {
            return question.ask();
        } catch (StripeException failure) {
            throw new Unavailable(failure);
        }
    }
}
