package dev.plumbline.service.billing;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.config.Prices;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.limit.RateLimits;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns payments into credits. A webhook only says where to look, so its order and its repeats do not matter. */
public final class Purchases {
    private final @Nullable PaymentProvider provider;
    private final Ledger ledger;
    private final Documents documents;
    private final Prices prices;
    private final RateLimits limits;

    /** @param provider null when nothing is for sale */
    public Purchases(
            @Nullable PaymentProvider provider, Ledger ledger, Documents documents, Prices prices, RateLimits limits) {
        this.provider = provider;
        this.ledger = ledger;
        this.documents = documents;
        this.prices = prices;
        this.limits = limits;
    }

    /** The address at which to pay. */
    public String checkout(Account account, int dollars) {
        if (!Prices.PACK_DOLLARS.contains(dollars)) {
            throw new BadInput("Give dollars as one of " + Prices.PACK_DOLLARS + ".");
        }
        return providerFor(account).checkout(account, dollars * 100L, (long) dollars * prices.creditsPerDollar());
    }

    /** Credits a buyer as they come back, which can be before the webhook. Says whether their money has arrived. */
    public boolean onReturn(Account account, String checkout) {
        if (!checkout.matches("cs_\\w{1,250}")) return false;
        return providerFor(account)
                .paymentOfCheckout(checkout)
                .flatMap(this::reconcile)
                .filter(payment -> payment.account().equals(account.id()))
                .isPresent();
    }

    public void onWebhook(String body, String signature) {
        provider().paymentOfWebhook(body, signature).ifPresent(this::reconcile);
    }

    private Optional<Payment> reconcile(String id) {
        Optional<Payment> recorded = documents.update(
                new Key(Payment.PARTITION, id),
                Payment.class,
                null,
                known -> provider().payment(id).orElse(null));
        recorded.ifPresent(payment -> {
            // The reversal comes first, so that credits already refunded can at no moment be spent.
            ledger.reconcile(
                    payment.account(),
                    Posting.Kind.REVERSAL,
                    id + ".reversal",
                    "Refund or dispute",
                    () -> -stored(id).reversedCredits());
            ledger.reconcile(payment.account(), Posting.Kind.PURCHASE, id, "Credits bought", payment::credits);
        });
        return recorded;
    }

    private Payment stored(String id) {
        return documents.get(new Key(Payment.PARTITION, id), Payment.class).orElseThrow();
    }

    private PaymentProvider providerFor(Account account) {
        PaymentProvider selling = provider();
        limits.take(new RateLimits.Limit(
                "checkouts of " + account.id(), 40, Duration.ofHours(1), "You have opened many checkouts"));
        return selling;
    }

    private PaymentProvider provider() {
        if (provider == null)
            throw Problem.Kind.CONFLICT.because("This Plumbline sells no credits; ask the people who run it for some.");
        return provider;
    }
}
