package dev.plumbline.service.config;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.Url;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a deployment decides.
 *
 * @param baseUrl the origin that links are built from; never taken from a request
 * @param embedded whether this is {@code plumbline serve}, which answers to its own Host alone
 * @param secret at least 32 random characters; sealed headers and form tokens depend on it
 * @param adminKey null turns the team's routes off
 * @param contact an e-mail address for site operators
 * @param fixedAddress the IP address that all crawling comes from, if there is one
 * @param offers the optional stages that this deployment can run
 */
public record ServiceSettings(
        Url baseUrl,
        boolean embedded,
        String secret,
        @Nullable String adminKey,
        @Nullable String contact,
        @Nullable String fixedAddress,
        @Nullable StripeKeys stripe,
        Prices prices,
        Quotas quotas,
        Offers offers) {
    private static final int SHORTEST_SECRET = 32;

    /**
     * The optional stages.
     *
     * @param aiModels the models that each question goes to
     */
    public record Offers(boolean render, boolean documents, List<String> aiModels) {
        public static final Offers NONE = new Offers(false, false, List.of());
    }

    public ServiceSettings {
        if (secret.length() < SHORTEST_SECRET || (adminKey != null && adminKey.length() < SHORTEST_SECRET)) {
            throw new BadInput("The secret and the admin key each need at least " + SHORTEST_SECRET + " characters.");
        }
    }

    /**
     * Reads the settings by their names, which docs/website.md lists. An empty value counts as none.
     *
     * @throws BadInput naming a setting that is missing or malformed
     */
    public static ServiceSettings read(Function<String, @Nullable String> lookUp, boolean embedded, Offers offers) {
        Source source = new Source(lookUp);
        Prices prices = Prices.STANDARD;
        Quotas quotas = Quotas.STANDARD;
        String stripeKey = source.optional("STRIPE_SECRET_KEY");
        return new ServiceSettings(
                source.url("BASE_URL"),
                embedded,
                source.required("SECRET"),
                source.optional("ADMIN_KEY"),
                source.optional("CONTACT"),
                source.optional("FIXED_ADDRESS"),
                stripeKey == null
                        ? null
                        : new StripeKeys(
                                stripeKey,
                                source.required("STRIPE_WEBHOOK_SECRET"),
                                source.optional("STRIPE_API_BASE") == null ? null : source.url("STRIPE_API_BASE")),
                new Prices(
                        source.number("CREDITS_PER_DOLLAR", prices.creditsPerDollar(), 1),
                        source.number("PRICE_PAGE", prices.page(), 0),
                        source.number("PRICE_DOMAIN", prices.domain(), 0),
                        source.number("PRICE_RENDERED_PAGE", prices.renderedPage(), 0),
                        source.number("PRICE_DOCUMENT", prices.document(), 0),
                        source.number("PRICE_AI_ANSWER", prices.aiAnswer(), 0)),
                new Quotas(
                        source.number("FREE_PER_CLIENT", quotas.perClientPerDay(), 0),
                        source.number("FREE_PER_DOMAIN", quotas.perDomainPerHour(), 0),
                        source.number("FREE_PER_DAY", quotas.perDay(), 0)),
                offers);
    }

    /** Only someone's own {@code serve}, with nothing to sell, gives deep audits away. */
    public boolean billed() {
        return !embedded || stripe != null;
    }

    public String link(String path) {
        return baseUrl.origin() + path;
    }

    @Override
    public String toString() {
        return "ServiceSettings of " + baseUrl;
    }

    private record Source(Function<String, @Nullable String> lookUp) {
        private static final String PREFIX = "PLUMBLINE_";

        @Nullable
        String optional(String name) {
            String value = lookUp.apply(PREFIX + name);
            return value == null || value.isBlank() ? null : value.strip();
        }

        String required(String name) {
            String value = optional(name);
            if (value == null) throw wrong(name, "is missing");
            return value;
        }

        Url url(String name) {
            return Url.parse(required(name)).orElseThrow(() -> wrong(name, "must start with https:// or http://"));
        }

        int number(String name, int absent, int least) {
            String value = optional(name);
            if (value == null) return absent;
            if (value.matches("\\d{1,7}") && Integer.parseInt(value) >= least) return Integer.parseInt(value);
            throw wrong(name, "must be a whole number from " + least + " to 9999999");
        }

        private static BadInput wrong(String name, String fault) {
            return new BadInput("The setting " + PREFIX + name + " " + fault + ".");
        }
    }
}
