package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one walk of a page found. It is stored for every page, so it holds no running text: {@link VisibleText} gives
 * that from the stored HTML. Text values have their white space collapsed.
 *
 * @param relations canonical, hreflang and pagination declarations: the Link header's, then the document's
 * @param links one for each distinct target of an {@code a} or {@code area}, the page itself included
 * @param loads distinct subresources other than images
 * @param botWall what shows that this is a firewall's challenge and not the page
 * @param extracted what the user's extractors found, by column name
 */
public record PageFacts(
        Metadata metadata,
        RobotsDirectives robots,
        List<Relation> relations,
        @Nullable Refresh refresh,
        List<Link> links,
        List<BadLink> badLinks,
        Anchors anchors,
        List<Image> images,
        List<Load> loads,
        List<Form> forms,
        Headings headings,
        TextFacts text,
        Markup markup,
        Social social,
        StructuredData structuredData,
        @Nullable String botWall,
        Map<String, List<String>> extracted) {
    private static final int FEWEST_WORDS_OF_A_PAGE = 50;

    /** The first title, wherever it stands; null if there is none or it is blank. */
    public @Nullable String title() {
        return metadata.titles().isEmpty() || metadata.titles().getFirst().isEmpty()
                ? null
                : metadata.titles().getFirst();
    }

    /** The first description that is not blank. */
    public @Nullable String description() {
        for (String description : metadata.descriptions()) {
            if (!description.isEmpty()) return description;
        }
        return null;
    }

    public List<Relation> relations(Relation.Kind kind) {
        List<Relation> ofKind = new ArrayList<>();
        for (Relation relation : relations) {
            if (relation.kind() == kind) ofKind.add(relation);
        }
        return ofKind;
    }

    /** Whether the HTML looks like an empty frame that a script fills, so that its text and links say nothing. */
    public boolean isAppShell() {
        return text.words() < FEWEST_WORDS_OF_A_PAGE && markup.emptyMount() != null && markup.scripts() > 0;
    }

    public Outlinks outlinks() {
        return Outlinks.of(this);
    }
}
