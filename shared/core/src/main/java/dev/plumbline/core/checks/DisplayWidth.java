package dev.plumbline.core.checks;

/** How much room text takes in a search result. */
public final class DisplayWidth {
    /** Arial's advances in thousandths of an em, for the characters from space to tilde. */
    private static final int[] ARIAL = {
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
        556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
        556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722,
        500, 500, 500, 334, 260, 334, 584
    };

    /** So that 60 columns of other scripts fill the 580 pixels of a title. */
    private static final int PER_COLUMN = 483;

    private DisplayWidth() {}

    public static int columns(String text) {
        return text.codePoints().map(DisplayWidth::columnsOf).sum();
    }

    /** At 20 pixels an em. */
    public static int pixels(String text) {
        return text.codePoints()
                        .map(c -> c >= ' ' && c <= '~' ? ARIAL[c - ' '] : PER_COLUMN * columnsOf(c))
                        .sum()
                / 50;
    }

    private static int columnsOf(int c) {
        if (c < 0x300) return 1;
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) return 0;
        boolean kanaOrHangul = (c >= 0x3000 && c <= 0x33FF) || (c >= 0xAC00 && c <= 0xD7A3);
        return kanaOrHangul
                        || (c >= 0xFF01 && c <= 0xFF60)
                        || Character.isIdeographic(c)
                        || Character.isEmojiPresentation(c)
                ? 2
                : 1;
    }
}
