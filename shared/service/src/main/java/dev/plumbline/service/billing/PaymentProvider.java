package dev.plumbline.service.billing;

import dev.plumbline.service.account.Account;
import java.util.Optional;

/** Takes payments, and says how each one stands now. */
public interface PaymentProvider {
    /** The address of a page on which the account's holder can pay. */
    String checkout(Account account, long cents, long credits);

    Optional<String> paymentOfCheckout(String checkout);

    /**
     * The payment that a webhook is about, if any.
     *
     * @throws dev.plumbline.core.base.BadInput if it is forged or stale
     */
    Optional<String> paymentOfWebhook(String body, String signature);

    /** Empty while the money has not arrived, and for a payment that is not for credits. */
    Optional<Payment> payment(String id);

    /** The provider refused us or did not answer. */
    final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Unavailable(Throwable cause) {
            super(cause);
        }
    }
}
