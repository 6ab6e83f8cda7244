package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Collects {@code img} elements, with the sources of the pictures around them. */
final class ImageCollector {
    private static final int LARGEST_ICON = 48;
    private static final int MOST_PICTURE_SOURCES = 20;
    private static final List<String> LAZY_ATTRIBUTES =
            List.of("data-src", "data-lazy-src", "data-original", "data-srcset");

    private record Seen(Element element, int zone, boolean needsNoAlt, boolean sizedByStyle) {}

    private final List<Seen> seen = new ArrayList<>();
    private final Set<String> noscriptCopies = new HashSet<>();
    private final Map<String, Optional<Url>> resolved = new HashMap<>();

    void add(Element image, CommonAttributes attributes, int zone) {
        boolean needsNoAlt = attributes.hasAriaName()
                || !attributes.title.isBlank()
                || attributes.role.equalsIgnoreCase("presentation")
                || attributes.role.equalsIgnoreCase("none")
                || Zone.any(zone, Zone.HIDDEN | Zone.ARIA_HIDDEN | Zone.HEAD);
        String style = attributes.style;
        boolean sizedByStyle = style.contains("aspect-ratio:")
                || (style.contains("width:") && style.contains("height:") && !style.contains("height:auto"));
        seen.add(new Seen(image, zone, needsNoAlt, sizedByStyle || Zone.any(zone, Zone.HIDDEN)));
        if (Zone.any(zone, Zone.NOSCRIPT)) noscriptCopies.add(image.attr("src").trim());
    }

    List<Image> images(Url base) {
        Set<Image> images = new LinkedHashSet<>();
        for (Seen image : seen) images.add(image(image, base));
        return List.copyOf(images);
    }

    private Image image(Seen image, Url base) {
        Element element = image.element();
        List<Element> offers = pictureSources(element);
        offers.add(element);
        Set<Url> sources = new LinkedHashSet<>();
        List<String> all = new ArrayList<>();
        boolean modern = false;
        for (Element offer : offers) {
            List<Srcset.Candidate> candidates = Srcset.parse(offer.attr("srcset"));
            if (sources.isEmpty()
                    && !candidates.isEmpty()
                    && !offer.attr("media").contains("min-width")) {
                addResolved(Srcset.pickedByPhone(candidates).url(), base, sources);
            }
            for (Srcset.Candidate candidate : candidates) all.add(candidate.url());
            modern |= isModern(offer.attr("type")) || isModern(offer.attr("srcset"));
        }
        addResolved(element.attr("src"), base, sources);
        for (String candidate : all) addResolved(candidate, base, sources);
        int width = pixels(element.attr("width"));
        int height = pixels(element.attr("height"));
        return new Image(
                List.copyOf(sources),
                element.hasAttr("alt") ? Strings.tidy(element.attr("alt"), 500) : null,
                image.needsNoAlt() || (width >= 0 && width <= 1 && height <= 1),
                Math.max(width, height) >= 0 && Math.max(width, height) <= LARGEST_ICON,
                image.sizedByStyle() || (element.hasAttr("width") && element.hasAttr("height")),
                modern,
                Zone.isContent(image.zone()),
                sources.isEmpty() || isStandIn(element.attr("src")) ? scriptOnly(element) : null);
    }

    private static List<Element> pictureSources(Element image) {
        List<Element> sources = new ArrayList<>();
        Element picture = image.parent();
        if (picture == null || !picture.nameIs("picture")) return sources;
        for (int i = 0; i < Math.min(picture.childNodeSize(), MOST_PICTURE_SOURCES * 2); i++) {
            if (picture.childNode(i) instanceof Element source && source.nameIs("source")) sources.add(source);
        }
        return sources;
    }

    private void addResolved(String reference, Url base, Set<Url> into) {
        if (reference.startsWith("data:") || Hrefs.isTemplate(reference)) return;
        resolved.computeIfAbsent(reference, _ -> Optional.ofNullable(BaseUrl.resolve(base, reference)))
                .ifPresent(into::add);
    }

    private @Nullable String scriptOnly(Element image) {
        Element next = image.nextElementSibling();
        if (next != null && next.nameIs("noscript")) return null;
        for (String name : LAZY_ATTRIBUTES) {
            String address = image.attr(name).trim();
            if (address.isEmpty()) continue;
            boolean reachable = noscriptCopies.contains(address)
                    || address.equals(image.attr("src").trim());
            return reachable ? null : Strings.clip(address, 300);
        }
        return null;
    }

    private static boolean isStandIn(String src) {
        String name = src.substring(src.lastIndexOf('/') + 1);
        return name.startsWith("placeholder.") || name.startsWith("blank.") || name.startsWith("spacer.");
    }

    private static boolean isModern(String typeOrAddress) {
        return typeOrAddress.contains("webp") || typeOrAddress.contains("avif");
    }

    /** The whole number that an attribute starts with; -1 for none, or a percentage. */
    private static int pixels(String value) {
        int end = 0;
        while (end < value.length() && end < 6 && value.charAt(end) >= '0' && value.charAt(end) <= '9') end++;
        return end == 0 || value.endsWith("%") ? -1 : Integer.parseInt(value, 0, end, 10);
    }
}
