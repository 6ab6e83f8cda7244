package dev.plumbline.core.extract;

import org.jspecify.annotations.Nullable;

/**
 * Measures of a page's text. The main text is that of {@code main}, or else of the body, less navigation, header, footer
 * and sidebars.
 *
 * @param words in all the visible text
 * @param mainHash of the main text's words, whatever their case and punctuation
 * @param noSnippetWords words of the main text under {@code data-nosnippet}
 * @param placeholder filler or an unrendered template token in the title, description or prose, with some context
 * @param garbled how many replacement characters and twice-decoded UTF-8 sequences there are outside code
 */
public record TextFacts(
        int words,
        int mainWords,
        long mainHash,
        MinHash signature,
        int noSnippetWords,
        @Nullable String placeholder,
        int garbled,
        @Nullable String garbledSample) {}
