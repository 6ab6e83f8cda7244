package dev.plumbline.core.extract;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.plumbline.core.url.Url;
import java.util.List;

/**
 * All the anchors of a page that lead to one http or https address.
 *
 * @param target without its fragment, but with any tracking parameters
 * @param texts the first three distinct accessible names, each cut to 100 characters
 * @param fragments distinct and not empty, percent-encoded as in a URL, without the {@code #}
 * @param count how many anchors there are
 * @param followed some anchor has none of the rel values nofollow, ugc and sponsored
 * @param nofollow some anchor has one of them
 * @param unnamed some anchor that is not hidden from assistive technology has no accessible name
 * @param inContent some anchor stands outside navigation, header, footer and sidebars
 * @param next some anchor has rel=next
 * @param prev some anchor has rel=prev
 */
@JsonSerialize(using = LinkForm.Writer.class)
@JsonDeserialize(using = LinkForm.Reader.class)
public record Link(
        Url target,
        List<String> texts,
        List<String> fragments,
        int count,
        boolean followed,
        boolean nofollow,
        boolean unnamed,
        boolean inContent,
        boolean next,
        boolean prev) {
    /** The first accessible name, or the empty string. */
    public String text() {
        return texts.isEmpty() ? "" : texts.getFirst();
    }
}
