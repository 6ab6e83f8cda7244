package dev.plumbline.core.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** Tells from its first bytes that a file is not the plain text it should be. Media types are too often wrong. */
public final class TextFiles {
    private static final int LOOKED_AT = 2048;
    private static final Pattern HTML = Pattern.compile(
            "(?is)\\uFEFF?(?:\\s++|<!--.*?-->|<\\?xml[^>]*+>){0,20}+<(?:!doctype\\s++html|html|head|body|meta|title|script)[\\s>]");

    private TextFiles() {}

    /** A whole document, not Markdown that opens with a tag. */
    public static boolean isHtml(byte[] body) {
        return HTML.matcher(new String(body, 0, Math.min(body.length, LOOKED_AT), UTF_8))
                .lookingAt();
    }

    public static boolean isUtf16(byte[] body) {
        if (body.length < 4) return false;
        boolean marked = (body[0] == -1 && body[1] == -2) || (body[0] == -2 && body[1] == -1);
        return marked
                || (body[0] == 0 && body[2] == 0 && body[1] != 0)
                || (body[1] == 0 && body[3] == 0 && body[0] != 0);
    }
}
