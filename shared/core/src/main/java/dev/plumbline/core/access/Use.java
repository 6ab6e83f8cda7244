package dev.plumbline.core.access;

import com.fasterxml.jackson.annotation.JsonValue;

/** What a crawler may do with a page. */
public enum Use {
    SEARCH("search", "search results", Bot.Kind.SEARCH_ENGINE),
    AI_ANSWERS("ai-answers", "AI answers", Bot.Kind.AI_SEARCH),
    TRAINING("training", "AI training", Bot.Kind.TRAINING);

    private final String id;
    private final String words;
    private final Bot.Kind kind;

    Use(String id, String words, Bot.Kind kind) {
        this.id = id;
        this.words = words;
        this.kind = kind;
    }

    public String words() {
        return words;
    }

    /** The bots that crawl for this use. */
    public Bot.Kind kind() {
        return kind;
    }

    @JsonValue
    @Override
    public String toString() {
        return id;
    }
}
