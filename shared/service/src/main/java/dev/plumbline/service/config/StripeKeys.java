package dev.plumbline.service.config;

import dev.plumbline.core.url.Url;
import org.jspecify.annotations.Nullable;

/**
 * What a deployment needs to sell credits.
 *
 * @param apiBase null for Stripe itself; else a stand-in, which also serves the checkout page
 */
public record StripeKeys(
        String secretKey, String webhookSecret, @Nullable Url apiBase) {
    /** Where the buyer's browser is sent. */
    public String checkoutOrigin() {
        return apiBase == null ? "https://checkout.stripe.com" : apiBase.origin();
    }

    @Override
    public String toString() {
        return "StripeKeys";
    }
}
