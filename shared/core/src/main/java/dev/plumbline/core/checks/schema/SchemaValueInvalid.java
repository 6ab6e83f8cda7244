package dev.plumbline.core.checks.schema;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.StructuredData;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Currency;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class SchemaValueInvalid extends Check {
    private static final Set<String> DATES = Set.of(
            "datePublished",
            "dateModified",
            "dateCreated",
            "datePosted",
            "uploadDate",
            "startDate",
            "endDate",
            "validFrom",
            "validThrough",
            "priceValidUntil");
    private static final Set<String> PRICES = Set.of("price", "lowPrice", "highPrice");
    private static final Pattern DATE = Pattern.compile(
            "\\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\\d|3[01])([T ]\\d\\d:\\d\\d(:\\d\\d([.,]\\d+)?)?)?(Z|[+-]\\d\\d(:?\\d\\d)?)?)?)?");
    private static final Pattern NUMBER = Pattern.compile("(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d{1,3})?");

    public SchemaValueInvalid() {
        super(
                about("schema-value-invalid", Category.STRUCTURED_DATA, Severity.WARNING)
                        .title("Structured data with invalid values")
                        .why("Search engines drop the value, and often the rich result with it.")
                        .fix(
                                "Write dates as 2027-01-31, prices as 12.50, and currencies as three-letter codes, and keep ratings within their scale."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (StructuredData.Entity entity : page.facts().structuredData().entities()) {
            if (entity.vocabulary() != StructuredData.Vocabulary.SCHEMA_ORG) continue;
            for (String property : entity.properties().keySet()) {
                String value = entity.text(property);
                String fault = value == null ? null : faultOf(entity, property, value.strip());
                if (fault != null)
                    findings.add(
                            page.url(), property + " " + Words.quote(String.valueOf(value)) + " is " + fault + ".");
            }
        }
    }

    private static @Nullable String faultOf(StructuredData.Entity entity, String property, String value) {
        if (DATES.contains(property)) return DATE.matcher(value).matches() ? null : "not an ISO 8601 date";
        if (PRICES.contains(property)) return NUMBER.matcher(value).matches() ? null : "not a plain number";
        if (property.equals("priceCurrency"))
            return isCurrency(value.toUpperCase(Locale.ROOT)) ? null : "not an ISO 4217 currency";
        if (!property.equals("ratingValue") || !NUMBER.matcher(value).matches()) return null;
        double rating = Double.parseDouble(value);
        return rating < bound(entity, "worstRating", 1) || rating > bound(entity, "bestRating", 5)
                ? "outside its scale"
                : null;
    }

    private static boolean isCurrency(String code) {
        return code.equals("BTC")
                || code.equals("ETH")
                || Currency.getAvailableCurrencies().stream()
                        .anyMatch(currency -> currency.getCurrencyCode().equals(code));
    }

    private static double bound(StructuredData.Entity entity, String property, double standard) {
        String stated = entity.text(property);
        return stated != null && NUMBER.matcher(stated).matches() ? Double.parseDouble(stated) : standard;
    }
}
