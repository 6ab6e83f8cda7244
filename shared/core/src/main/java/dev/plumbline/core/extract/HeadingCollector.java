package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Collects headings. One inside another is read as part of it. */
final class HeadingCollector {
    private static final int MOST_H1S = 20;
    private static final int LONGEST_TEXT = 200;

    private record Heading(int level, int zone, int from, int to, String label) {}

    private final PageText text;
    private final List<Heading> headings = new ArrayList<>();
    private @Nullable Element open;
    private int level;
    private int zone;
    private int textStart;
    private String label = "";

    HeadingCollector(PageText text) {
        this.text = text;
    }

    void open(Element heading, CommonAttributes attributes, int headingZone) {
        if (open != null) return;
        open = heading;
        level = heading.normalName().charAt(1) - '0';
        zone = headingZone;
        textStart = text.length();
        label = attributes.ariaLabel;
    }

    void label(String words) {
        if (open != null && label.isBlank()) label = words;
    }

    void close(Element element) {
        if (open == null || !open.equals(element)) return;
        headings.add(new Heading(level, zone, textStart, text.length(), label));
        open = null;
    }

    Headings headings() {
        List<Headings.H1> h1s = new ArrayList<>();
        Headings.Skip skip = null;
        int previousLevel = 0;
        for (Heading heading : headings) {
            boolean hidden = Zone.any(heading.zone(), Zone.HIDDEN | Zone.ARIA_HIDDEN | Zone.DIALOG | Zone.NOSCRIPT);
            if (heading.level() == 1 && h1s.size() < MOST_H1S) {
                String words = words(heading);
                if (!words.isEmpty()) h1s.add(new Headings.H1(words, hidden, Zone.isContent(heading.zone())));
            }
            if (hidden || skip != null || !text.isMainZone(heading.zone())) continue;
            if (previousLevel > 0 && heading.level() > previousLevel + 1) {
                String words = words(heading);
                if (words.isEmpty()) continue;
                skip = new Headings.Skip(previousLevel, heading.level(), words);
            }
            previousLevel = heading.level();
        }
        return new Headings(h1s, headings.size(), skip);
    }

    private String words(Heading heading) {
        String words = text.between(heading.from(), heading.to(), LONGEST_TEXT);
        return words.isEmpty() ? Strings.tidy(heading.label(), LONGEST_TEXT) : words;
    }
}
