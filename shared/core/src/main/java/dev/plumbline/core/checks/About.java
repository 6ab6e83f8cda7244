package dev.plumbline.core.checks;

import dev.plumbline.core.report.Severity;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a check says about itself.
 *
 * @param yieldsTo more specific checks; an address that one of them lists is left out of this one
 */
public record About(
        String id,
        Category category,
        Severity severity,
        String title,
        String why,
        String fix,
        boolean indexableOnly,
        boolean scored,
        Set<Needs> needs,
        List<String> yieldsTo) {

    /** The fault, as a heading. */
    public About title(String text) {
        return new About(id, category, severity, text, why, fix, indexableOnly, scored, needs, yieldsTo);
    }

    public About why(String text) {
        return new About(id, category, severity, title, text, fix, indexableOnly, scored, needs, yieldsTo);
    }

    public About fix(String text) {
        return new About(id, category, severity, title, why, text, indexableOnly, scored, needs, yieldsTo);
    }

    /** {@link Check#page} then sees indexable pages alone. */
    public About onIndexablePages() {
        return new About(id, category, severity, title, why, fix, true, scored, needs, yieldsTo);
    }

    public About unscored() {
        return new About(id, category, severity, title, why, fix, indexableOnly, false, needs, yieldsTo);
    }

    public About needs(Needs... more) {
        Set<Needs> all = EnumSet.noneOf(Needs.class);
        all.addAll(needs);
        all.addAll(List.of(more));
        return new About(id, category, severity, title, why, fix, indexableOnly, scored, all, yieldsTo);
    }

    /** For what can be judged although no page was read, such as robots.txt. */
    public About evenWithoutPages() {
        Set<Needs> rest = EnumSet.copyOf(needs);
        rest.remove(Needs.PAGES);
        return new About(id, category, severity, title, why, fix, indexableOnly, scored, rest, yieldsTo);
    }

    public About yieldsTo(String... ids) {
        return new About(id, category, severity, title, why, fix, indexableOnly, scored, needs, List.of(ids));
    }
}
