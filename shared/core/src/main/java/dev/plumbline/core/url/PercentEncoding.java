package dev.plumbline.core.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** The percent-encode sets of the URL Standard (section 1.3), and decoding. */
public enum PercentEncoding {
    FRAGMENT(" \"<>`"),
    QUERY(" \"#<>'"),
    PATH(" \"#<>?^`{}"),
    USERINFO(" \"#<>?^`{}/:;=@[\\]|"),
    /** Not from the standard: a path in which every character is meant literally. */
    FILE_PATH(" \"#<>?^`{}%\\");

    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private final String escapedAscii;

    PercentEncoding(String escapedAscii) {
        this.escapedAscii = escapedAscii;
    }

    public String encode(String text) {
        StringBuilder out = new StringBuilder(text.length());
        append(out, text, 0, text.length());
        return out.toString();
    }

    void append(StringBuilder out, String text, int from, int to) {
        int plainFrom = from;
        for (int i = from; i < to; ) {
            char c = text.charAt(i);
            if ((c >= 'a' && c <= 'z') || (c >= ' ' && c < 0x7f && escapedAscii.indexOf(c) < 0)) {
                i++;
                continue;
            }
            out.append(text, plainFrom, i);
            int codePoint = text.codePointAt(i);
            boolean loneSurrogate = Character.getType(codePoint) == Character.SURROGATE;
            for (byte b : Character.toString(loneSurrogate ? 0xFFFD : codePoint).getBytes(UTF_8)) {
                HEX.toHexDigits(out.append('%'), b);
            }
            i += Character.charCount(codePoint);
            plainFrom = i;
        }
        out.append(text, plainFrom, to);
    }

    /** Unlike form decoding, this leaves a plus sign and a malformed escape as they are. */
    public static String decode(String text) {
        if (text.indexOf('%') < 0) return text;
        byte[] bytes = text.getBytes(UTF_8);
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '%'
                    && i + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[i + 1])
                    && HexFormat.isHexDigit(bytes[i + 2])) {
                bytes[length++] =
                        (byte) (HexFormat.fromHexDigit(bytes[i + 1]) * 16 + HexFormat.fromHexDigit(bytes[i + 2]));
                i += 2;
            } else {
                bytes[length++] = bytes[i];
            }
        }
        return new String(bytes, 0, length, UTF_8);
    }
}
