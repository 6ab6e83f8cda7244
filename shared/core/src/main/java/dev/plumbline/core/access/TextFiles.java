package dev.plumbline.core.access;

import dev.plumbline.core.extract.BodySample;

/** Tells from its first bytes that a file is not the plain text it should be. Media types are too often wrong. */
public final class TextFiles {

    private TextFiles() {}

    /** A whole document, not Markdown that opens with a tag. */
    public static boolean isHtml(byte[] body) {
        return BodySample.of(body).html();
    }

    public static boolean isUtf16(byte[] body) {
        if (body.length < 4) return false;
        boolean marked = (body[0] == -1 && body[1] == -2) || (body[0] == -2 && body[1] == -1);
        return marked
                || (body[0] == 0 && body[2] == 0 && body[1] != 0)
                || (body[1] == 0 && body[3] == 0 && body[0] != 0);
    }
}
