package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the anchors for one address add up to. */
final class LinkTally {
    private static final int MOST_TEXTS = 3;

    private final List<String> texts = new ArrayList<>(MOST_TEXTS);
    private @Nullable Set<String> fragments;
    private int count;
    private boolean followed;
    private boolean nofollow;
    private boolean unnamed;
    private boolean inContent;
    private boolean next;
    private boolean prev;

    void addAnchor(String rel, boolean standsInContent) {
        count++;
        inContent |= standsInContent;
        boolean barred = false;
        for (String token : Strings.tokens(rel.replace(',', ' '))) {
            switch (token) {
                case "nofollow", "ugc", "sponsored" -> barred = true;
                case "next" -> next = true;
                case "prev", "previous" -> prev = true;
                default -> {}
            }
        }
        nofollow |= barred;
        followed |= !barred;
    }

    void addFragment(String fragment) {
        if (fragments == null) fragments = new LinkedHashSet<>();
        fragments.add(fragment);
    }

    void addText(String text) {
        if (texts.size() < MOST_TEXTS && !texts.contains(text)) texts.add(text);
    }

    void addUnnamed() {
        unnamed = true;
    }

    /** Takes in the anchors that spell the same address in another way. */
    LinkTally plus(LinkTally other) {
        other.texts.forEach(this::addText);
        if (other.fragments != null) other.fragments.forEach(this::addFragment);
        count += other.count;
        followed |= other.followed;
        nofollow |= other.nofollow;
        unnamed |= other.unnamed;
        inContent |= other.inContent;
        next |= other.next;
        prev |= other.prev;
        return this;
    }

    Link link(Url target) {
        List<String> encoded = List.of();
        if (fragments != null) {
            encoded = new ArrayList<>(fragments.size());
            for (String fragment : fragments) encoded.add(encode(fragment, target));
        }
        return new Link(target, texts, encoded, count, followed, nofollow, unnamed, inContent, next, prev);
    }

    private static String encode(String fragment, Url target) {
        for (int i = 0; i < fragment.length(); i++) {
            char c = fragment.charAt(i);
            if (c <= ' ' || c > '~' || c == '"' || c == '<' || c == '>' || c == '`') {
                return target.resolve("#" + fragment).map(Url::fragment).orElse(fragment);
            }
        }
        return fragment;
    }
}
