package dev.plumbline.core.extract;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Collects canonical, hreflang and pagination declarations from {@code link} elements and the Link header. */
final class RelationCollector {
    private static final int MOST_RELATIONS = 2000;
    private static final List<String> CANONICAL_QUALIFIERS = List.of("hreflang", "lang", "media", "type");

    /** One entry of a Link header (RFC 8288): the target, then its parameters up to a comma outside quotes. */
    private static final Pattern ENTRY = Pattern.compile("<([^<>]*+)>((?:[^,\"]++|\"[^\"]*+\")*+)");

    private static final Pattern PARAMETER =
            Pattern.compile(";\\s*+([\\w*-]++)\\s*+=\\s*+(?:\"([^\"]*+)\"|([^;\\s]*+))");

    /** A declaration before its address is resolved; {@code attribute} gives the empty string for one that is absent. */
    private record Declared(Relation.Kind kind, Source source, String href, UnaryOperator<String> attribute) {}

    private final List<Declared> inDocument = new ArrayList<>();
    private boolean displaced;

    void link(Element link, List<String> rels, int zone) {
        int before = inDocument.size();
        declare(rels, Zone.source(zone), link.attr("href"), link::attr, inDocument);
        displaced |= inDocument.size() > before && !Zone.any(zone, Zone.HEAD);
    }

    private static void declare(
            List<String> rels, Source source, String href, UnaryOperator<String> attribute, List<Declared> into) {
        for (String rel : rels) {
            Relation.Kind kind = switch (rel) {
                case "canonical" -> Relation.Kind.CANONICAL;
                case "alternate" -> isTranslation(attribute) ? Relation.Kind.HREFLANG : null;
                case "next" -> Relation.Kind.NEXT;
                case "prev", "previous" -> Relation.Kind.PREV;
                default -> null;
            };
            if (kind != null && into.size() < MOST_RELATIONS)
                into.add(new Declared(kind, source, href.strip(), attribute));
        }
    }

    /** A feed may state its language too, and is no version of the page. */
    private static boolean isTranslation(UnaryOperator<String> attribute) {
        String type = attribute.apply("type");
        return !attribute.apply("hreflang").isEmpty() && (type.isEmpty() || type.contains("html"));
    }

    boolean displaced() {
        return displaced;
    }

    List<Relation> relations(Headers headers, Url page, Url base) {
        List<Declared> inHeaders = new ArrayList<>();
        for (String header : headers.all("link")) readHeader(header, inHeaders);
        List<Relation> relations = new ArrayList<>();
        for (Declared declared : inHeaders) relations.add(resolve(declared, page));
        for (Declared declared : inDocument) relations.add(resolve(declared, base));
        return relations;
    }

    private static void readHeader(String header, List<Declared> into) {
        for (Matcher entry = ENTRY.matcher(header); entry.find(); ) {
            Map<String, String> parameters = new HashMap<>();
            for (Matcher parameter = PARAMETER.matcher(entry.group(2)); parameter.find(); ) {
                parameters.putIfAbsent(
                        Strings.lower(parameter.group(1)), requireNonNullElse(parameter.group(2), parameter.group(3)));
            }
            UnaryOperator<String> attribute = name -> parameters.getOrDefault(name, "");
            declare(Strings.tokens(attribute.apply("rel")), Source.HEADER, entry.group(1), attribute, into);
        }
    }

    private static Relation resolve(Declared declared, Url base) {
        return new Relation(
                declared.kind(),
                declared.source(),
                Strings.clip(declared.href(), 2000),
                base.resolve(declared.href()).map(Url::withoutFragment).orElse(null),
                declared.kind() == Relation.Kind.HREFLANG
                        ? Strings.tidy(declared.attribute().apply("hreflang"), 100)
                        : null,
                declared.kind() == Relation.Kind.CANONICAL ? qualifier(declared) : null);
    }

    private static @Nullable String qualifier(Declared canonical) {
        for (String name : CANONICAL_QUALIFIERS) {
            if (!canonical.attribute().apply(name).isEmpty()) return name;
        }
        return null;
    }
}
