package dev.plumbline.core.checks;

/** Small pieces of evidence, worded alike everywhere. */
public final class Words {
    private static final int LONGEST_QUOTE = 200;

    private Words() {}

    public static String quote(String text) {
        return '"' + shorten(text, LONGEST_QUOTE) + '"';
    }

    /** Such as "1 page" or "3 pages". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String size(long bytes) {
        if (bytes < 1000) return count(bytes, "byte");
        if (bytes < 1_000_000) return Math.round(bytes / 1e3) + " KB";
        return Math.round(bytes / 1e5) / 10.0 + " MB";
    }

    static String shorten(String text, int longest) {
        if (text.length() <= longest) return text;
        int end = Character.isHighSurrogate(text.charAt(longest - 1)) ? longest - 1 : longest;
        return text.substring(0, end) + "…";
    }
}
