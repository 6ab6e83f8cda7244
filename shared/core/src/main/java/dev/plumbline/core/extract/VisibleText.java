package dev.plumbline.core.extract;

import dev.plumbline.core.fetch.Headers;

/** The running text of a stored page, with a line for each block. */
public final class VisibleText {
    private VisibleText() {}

    public static String of(Headers headers, byte[] html) {
        return walk(headers, html).visible();
    }

    /** Without navigation, header, footer and sidebars. */
    public static String main(Headers headers, byte[] html) {
        return walk(headers, html).main();
    }

    /** Counted as a page's are. */
    public static int countWords(String text) {
        WordHashes words = new WordHashes();
        words.add(text.toCharArray(), 0, text.length());
        return words.count();
    }

    private static PageText walk(Headers headers, byte[] html) {
        return Walk.over(new HtmlSource(headers, html).parse()).text;
    }
}
