package dev.plumbline.core.extract;

import dev.plumbline.core.extract.StructuredData.Entity;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Finds marked-up headlines, prices and ratings that the page's text lacks. It is lenient: one shown price answers for
 * all variants, and a page that shows no number at all is taken to load its figures by script.
 */
final class UnshownValues {
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,12}(?:\\.\\d{1,20})?");
    private static final Pattern WRITTEN_NUMBER = Pattern.compile("\\d++(?:[.,'’ ]\\d{3}(?!\\d))*+(?:[.,]\\d++)?+");
    private static final int MOST_COMPARED = 20;
    private static final int HEADLINE_START = 30;

    private UnshownValues() {}

    static List<String> in(List<Entity> entities, PageText pageText) {
        List<String> headlines = values(entities, "headline");
        List<String> prices = values(entities, "price", "lowPrice");
        List<String> ratings = values(entities, "ratingValue");
        if (headlines.isEmpty() && prices.isEmpty() && ratings.isEmpty()) return List.of();
        String text = pageText.all();
        List<String> unshown = new ArrayList<>();
        if (!headlines.isEmpty() && !showsHeadline(text, headlines))
            unshown.add("headline \"" + headlines.getFirst() + "\"");
        Set<String> numbers = prices.isEmpty() && ratings.isEmpty() ? Set.of() : numbersIn(text);
        if (lacksAll(numbers, prices)) unshown.add("price " + prices.getFirst());
        if (lacksAll(numbers, ratings)) unshown.add("rating " + ratings.getFirst());
        return unshown;
    }

    private static List<String> values(List<Entity> entities, String... properties) {
        List<String> values = new ArrayList<>();
        for (Entity entity : entities) {
            for (String property : properties) {
                String value = entity.text(property);
                // A single review's rating is usually drawn as stars.
                boolean drawn = "reviewRating".equals(entity.property());
                if (value != null && !drawn && values.size() < MOST_COMPARED) values.add(value);
            }
        }
        return values;
    }

    /** Only the start is compared, since generators shorten a headline or add the site's name. */
    private static boolean showsHeadline(String text, List<String> headlines) {
        String letters = letters(text);
        for (String headline : headlines) {
            String own = Parser.unescapeEntities(headline, false).split(" [|–—-] ", 2)[0];
            if (letters.contains(Strings.clip(letters(own), HEADLINE_START))) return true;
        }
        return false;
    }

    private static String letters(String text) {
        StringBuilder letters = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) letters.append(Character.toLowerCase(text.charAt(i)));
        }
        return letters.toString();
    }

    /** Every number by its digits alone, so that 1.299,50 and 1,299.5 agree; and its parts, in case they are several. */
    private static Set<String> numbersIn(String text) {
        Set<String> numbers = new HashSet<>();
        for (Matcher number = WRITTEN_NUMBER.matcher(text); number.find(); ) {
            numbers.add(digits(number.group()));
            for (String part : number.group().split(" ", -1)) numbers.add(digits(part));
        }
        return numbers;
    }

    private static boolean lacksAll(Set<String> numbers, List<String> values) {
        for (String value : values) {
            if (!DECIMAL.matcher(value).matches()) return false;
            BigDecimal number = new BigDecimal(value);
            if (number.signum() == 0 || numbers.contains(digits(value))) return false;
            if (number.scale() > 1
                    && numbers.contains(
                            digits(number.setScale(1, RoundingMode.HALF_UP).toPlainString()))) {
                return false;
            }
        }
        return !values.isEmpty() && !numbers.isEmpty();
    }

    private static String digits(String number) {
        String digits = letters(number);
        int end = digits.length();
        while (end > 1 && digits.charAt(end - 1) == '0') end--;
        return digits.substring(0, end);
    }
}
