package dev.plumbline.core.extract;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.fetch.Headers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jsoup.helper.W3CDom;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector;

/**
 * Takes a user's own values from a page. An extractor is one of:
 *
 * <ul>
 *   <li>{@code css:SELECTOR} for the text of each match, or {@code css:SELECTOR@NAME} for an attribute of it
 *   <li>{@code xpath:EXPRESSION}, in XPath 1.0, for the text of each node or for the one value
 *   <li>{@code regex:PATTERN}, in RE2's syntax, which runs in linear time, for each match in the HTML or its first group
 * </ul>
 */
public final class Extractors {
    private static final int MOST_EXTRACTORS = 20;
    private static final int LONGEST_EXPRESSION = 500;
    private static final int MOST_VALUES = 20;
    private static final int LONGEST_VALUE = 500;

    private static final Duration TIME_A_PAGE = Duration.ofSeconds(3);
    static final String GAVE_UP = "(the extractors took too long on this page)";

    private static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private Extractors() {}

    /** Throws {@link BadInput} for the first extractor that could not run. */
    public static void validate(Map<String, String> extractors) {
        if (extractors.size() > MOST_EXTRACTORS) {
            throw new BadInput("There can be at most " + MOST_EXTRACTORS + " extractors.");
        }
        HtmlSource empty = new HtmlSource(Headers.NONE, new byte[0]);
        apply(extractors, empty.parse(), empty);
    }

    static Map<String, List<String>> apply(Map<String, String> extractors, Document document, HtmlSource source) {
        if (extractors.isEmpty()) return Map.of();
        Map<String, List<String>> found = new TreeMap<>();
        long end = System.nanoTime() + TIME_A_PAGE.toNanos();
        Runnable checkTime = () -> {
            if (System.nanoTime() - end > 0) throw new OutOfTime();
        };
        extractors.forEach((name, extractor) -> {
            try {
                found.put(
                        name,
                        run(name, extractor.strip(), document, source, checkTime)
                                .limit(MOST_VALUES)
                                .map(value -> Strings.tidy(value, LONGEST_VALUE))
                                .toList());
            } catch (OutOfTime slow) {
                found.put(name, List.of(GAVE_UP));
            }
        });
        return found;
    }

    private static Stream<String> run(
            String name, String extractor, Document document, HtmlSource source, Runnable checkTime) {
        int colon = extractor.indexOf(':');
        String expression = extractor.substring(colon + 1);
        if (expression.isBlank()) throw refusal(name, "has no expression");
        if (expression.length() > LONGEST_EXPRESSION) {
            throw refusal(name, "is longer than " + LONGEST_EXPRESSION + " characters");
        }
        return switch (Strings.lower(extractor.substring(0, colon + 1))) {
            case "css:" -> css(name, expression.strip(), document, checkTime);
            case "xpath:" -> xpath(name, expression, document, checkTime);
            case "regex:" -> regex(name, expression, source.text(document.charset()));
            default -> throw refusal(name, "must start with css:, xpath: or regex:");
        };
    }

    private static Stream<String> css(String name, String expression, Document document, Runnable checkTime) {
        if (nestsHas(expression)) throw refusal(name, "has :has() inside :has(), which CSS does not allow");
        int at = expression.lastIndexOf('@');
        boolean namesAttribute = at > 0 && expression.substring(at + 1).matches("[\\w:-]+");
        String attribute = expression.substring(at + 1);
        try {
            org.jsoup.select.Evaluator selector =
                    Selector.evaluatorOf(namesAttribute ? expression.substring(0, at) : expression);
            Stream<Element> matches = document.stream().filter(element -> {
                checkTime.run();
                return selector.matches(document, element);
            });
            return namesAttribute
                    ? matches.filter(match -> match.hasAttr(attribute)).map(match -> match.attr(attribute))
                    : matches.map(match -> match.nameIs("script") ? match.data() : match.text());
        } catch (Selector.SelectorParseException | IllegalArgumentException invalid) {
            throw refusal(name, "is not a valid CSS selector: " + expression);
        }
    }

    /** Each level would multiply the work that one element can cause. */
    private static boolean nestsHas(String selector) {
        int open = 0;
        for (int i = 0; i < selector.length(); i++) {
            if (open > 0 && selector.startsWith(":has(", i)) return true;
            if (selector.charAt(i) == '(' && (open > 0 || selector.startsWith(":has", i - 4))) open++;
            else if (selector.charAt(i) == ')' && open > 0) open--;
        }
        return false;
    }

    private static Stream<String> xpath(String name, String expression, Document document, Runnable checkTime) {
        try {
            TimedNavigator navigator = new TimedNavigator(checkTime);
            org.jaxen.BaseXPath xpath = new org.jaxen.BaseXPath(expression, navigator);
            // Without Jaxen's extensions, one of which loads other documents.
            xpath.setFunctionContext(new org.jaxen.XPathFunctionContext(false));
            List<?> found = xpath.selectNodes(new W3CDom().namespaceAware(false).fromJsoup(document));
            return found.stream()
                    .filter(value -> !value.equals(""))
                    .map(value -> org.jaxen.function.StringFunction.evaluate(value, navigator));
        } catch (org.jaxen.JaxenException invalid) {
            throw refusal(name, "is not a valid XPath 1.0 expression: " + expression);
        }
    }

    private static Stream<String> regex(String name, String expression, String html) {
        try {
            Matcher matcher = Pattern.compile(expression).matcher(html);
            List<String> values = new ArrayList<>();
            while (values.size() < MOST_VALUES && matcher.find()) {
                values.add(requireNonNullElse(matcher.group(Math.min(1, matcher.groupCount())), ""));
            }
            return values.stream();
        } catch (PatternSyntaxException invalid) {
            throw refusal(name, "is not a valid RE2 pattern (" + invalid.getDescription() + "): " + expression);
        }
    }

    private static BadInput refusal(String name, String why) {
        return new BadInput("The extractor \"" + name + "\" " + why + ".");
    }
}
