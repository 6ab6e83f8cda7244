package dev.plumbline.core.extract;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.fetch.Headers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.xml.xpath.XPathEvaluationResult;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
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
        extractors.forEach((name, extractor) -> found.put(
                name,
                run(name, extractor.strip(), document, source)
                        .limit(MOST_VALUES)
                        .map(value -> Strings.tidy(value, LONGEST_VALUE))
                        .toList()));
        return found;
    }

    private static Stream<String> run(String name, String extractor, Document document, HtmlSource source) {
        int colon = extractor.indexOf(':');
        String expression = extractor.substring(colon + 1);
        if (expression.isBlank()) throw refusal(name, "has no expression");
        if (expression.length() > LONGEST_EXPRESSION) {
            throw refusal(name, "is longer than " + LONGEST_EXPRESSION + " characters");
        }
        return switch (Strings.lower(extractor.substring(0, colon + 1))) {
            case "css:" -> css(name, expression.strip(), document);
            case "xpath:" -> xpath(name, expression, document);
            case "regex:" -> regex(name, expression, source.text(document.charset()));
            default -> throw refusal(name, "must start with css:, xpath: or regex:");
        };
    }

    private static Stream<String> css(String name, String expression, Document document) {
        int at = expression.lastIndexOf('@');
        boolean namesAttribute = at > 0 && expression.substring(at + 1).matches("[\\w:-]+");
        String attribute = expression.substring(at + 1);
        try {
            Stream<Element> matches = document.selectStream(namesAttribute ? expression.substring(0, at) : expression);
            return namesAttribute
                    ? matches.filter(match -> match.hasAttr(attribute)).map(match -> match.attr(attribute))
                    : matches.map(match -> match.nameIs("script") ? match.data() : match.text());
        } catch (Selector.SelectorParseException | IllegalArgumentException invalid) {
            throw refusal(name, "is not a valid CSS selector: " + expression);
        }
    }

    private static Stream<String> xpath(String name, String expression, Document document) {
        try {
            XPathEvaluationResult<?> result = XPathFactory.newDefaultInstance()
                    .newXPath()
                    .evaluateExpression(
                            expression, new W3CDom().namespaceAware(false).fromJsoup(document));
            return switch (result.value()) {
                case XPathNodes nodes ->
                    StreamSupport.stream(nodes.spliterator(), false)
                            .map(node -> requireNonNullElse(node.getTextContent(), ""));
                case Double number when number == Math.rint(number) -> Stream.of(String.valueOf(number.longValue()));
                case Object value -> Stream.of(value.toString()).filter(text -> !text.isEmpty());
            };
        } catch (XPathExpressionException invalid) {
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
