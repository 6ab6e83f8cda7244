package dev.plumbline.core.access;

import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.url.Url;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A licence in Really Simple Licensing's XML, which a License line of robots.txt points to. */
public final class RslLicence {
    private static final Map<String, Set<Use>> USAGES = Map.of(
            "all",
            EnumSet.allOf(Use.class),
            "ai-all",
            EnumSet.of(Use.AI_ANSWERS, Use.TRAINING),
            "ai-train",
            Set.of(Use.TRAINING),
            "train-ai",
            Set.of(Use.TRAINING),
            "ai-input",
            Set.of(Use.AI_ANSWERS),
            "search",
            Set.of(Use.SEARCH));

    private final Element root;

    private RslLicence(Element root) {
        this.root = root;
    }

    /** Empty unless the text is an RSL document, or the start of one. */
    public static Optional<RslLicence> parse(String xml) {
        return Optional.ofNullable(Jsoup.parse(xml, Parser.xmlParser()).firstElementChild())
                .filter(root -> root.tag().localName().equals("rsl"))
                .map(RslLicence::new);
    }

    /**
     * The uses that it prohibits for a path. A permission is left out: it is an offer on terms, such as a fee, and fits
     * with a robots.txt that refuses the same use to those who have not taken it up.
     */
    public List<Statement> prohibitions(String pathAndQuery) {
        Predicate<String> matches = RobotsTxt.patternsMatching(pathAndQuery);
        List<Element> offers = root.children().stream()
                .filter(content ->
                        content.nameIs("content") && !scope(content).isEmpty() && matches.test(scope(content)))
                .max(Comparator.comparingInt(content -> scope(content).length()))
                .map(content -> content.children().stream()
                        .filter(child -> child.nameIs("license"))
                        .toList())
                .orElse(List.of());
        if (offers.isEmpty()) return List.of();
        Set<Use> inEveryOffer = EnumSet.allOf(Use.class);
        offers.forEach(offer -> inEveryOffer.retainAll(prohibitedBy(offer)));
        return inEveryOffer.stream()
                .map(use -> new Statement(use, false, "the site's RSL licence"))
                .toList();
    }

    private static String scope(Element content) {
        return Url.parse(content.attr("url")).map(Url::pathAndQuery).orElse(content.attr("url"));
    }

    private static Set<Use> prohibitedBy(Element offer) {
        return offer.children().stream()
                .filter(term -> term.nameIs("prohibits") && term.attr("type").equals("usage"))
                .flatMap(term -> Arrays.stream(term.text().split("[ ,]+")))
                .flatMap(usage -> USAGES.getOrDefault(usage, Set.of()).stream())
                .collect(Collectors.toSet());
    }
}
