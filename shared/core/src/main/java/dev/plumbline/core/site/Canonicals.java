package dev.plumbline.core.site;

import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.extract.Source;
import dev.plumbline.core.url.PercentEncoding;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of a page's canonical declarations a search engine would follow. */
public final class Canonicals {
    private static final List<String> PLACEHOLDERS = List.of("{{", "${", "{%", "<%", "<?", "[object ");
    private static final Set<String> MISSING_VALUES = Set.of("undefined", "null");

    private Canonicals() {}

    /** What keeps a declaration from working, wherever it stands. */
    public static Optional<String> fault(Relation canonical) {
        String href = canonical.href();
        if (PLACEHOLDERS.stream().anyMatch(href::contains)
                || MISSING_VALUES.contains(href.split("/", 2)[0])
                || href.contains("://undefined/")) {
            return Optional.of("holds a placeholder that a template did not fill");
        }
        if (canonical.target() == null) return Optional.of("is not an http or https address");
        if (canonical.qualifier() == null) return Optional.empty();
        return Optional.of("has a " + canonical.qualifier() + " attribute, so Google ignores it");
    }

    /** The distinct targets of the sound declarations in the head and the Link header. */
    public static List<Url> targets(PageFacts facts) {
        List<Url> targets = new ArrayList<>(1);
        for (Relation canonical : facts.relations(Relation.Kind.CANONICAL)) {
            Url target = canonical.target();
            if (target == null
                    || canonical.source() == Source.BODY
                    || canonical.href().isEmpty()) continue;
            if (fault(canonical).isPresent() || targets.stream().anyMatch(known -> same(known, target))) continue;
            targets.add(target);
            if (targets.size() == 10) break;
        }
        return targets;
    }

    /** The one address that the page names; null if it names none, or several. */
    public static @Nullable Url of(PageFacts facts) {
        List<Url> targets = targets(facts);
        return targets.size() == 1 ? targets.getFirst() : null;
    }

    /** Whether two addresses name one page, however they are percent-encoded. */
    public static boolean same(Url one, Url other) {
        if (one.equals(other)) return true;
        return PercentEncoding.decode(one.asPage().toString())
                .equals(PercentEncoding.decode(other.asPage().toString()));
    }
}
