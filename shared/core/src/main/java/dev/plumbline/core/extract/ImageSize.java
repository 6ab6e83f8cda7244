package dev.plumbline.core.extract;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The pixels of an image, read from its header. ImageIO knows no WebP, and would load AWT. */
public record ImageSize(int width, int height) {
    static @Nullable ImageSize of(BodySample.Family family, byte[] firstBytes) {
        ByteBuffer big = ByteBuffer.wrap(firstBytes);
        ByteBuffer little = ByteBuffer.wrap(firstBytes).order(ByteOrder.LITTLE_ENDIAN);
        try {
            return switch (family) {
                case PNG -> new ImageSize(big.getInt(16), big.getInt(20));
                case GIF -> new ImageSize(little.getChar(6), little.getChar(8));
                case JPEG -> ofJpeg(big);
                case WEBP -> ofWebp(little);
                default -> null;
            };
        } catch (IndexOutOfBoundsException headerCutShort) {
            return null;
        }
    }

    private static @Nullable ImageSize ofJpeg(ByteBuffer bytes) {
        int at = 2;
        while (bytes.get(at) == (byte) 0xff) {
            int marker = bytes.get(at + 1) & 0xff;
            boolean startOfFrame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
            if (startOfFrame) return new ImageSize(bytes.getChar(at + 7), bytes.getChar(at + 5));
            at += marker == 0xff ? 1 : 2 + bytes.getChar(at + 2);
        }
        return null;
    }

    /** The first chunk is "VP8 " (lossy), "VP8L" (lossless) or "VP8X" (extended). */
    private static @Nullable ImageSize ofWebp(ByteBuffer bytes) {
        return switch (bytes.get(15)) {
            case ' ' -> new ImageSize(bytes.getChar(26) & 0x3fff, bytes.getChar(28) & 0x3fff);
            case 'L' -> new ImageSize((bytes.getInt(21) & 0x3fff) + 1, (bytes.getInt(21) >> 14 & 0x3fff) + 1);
            case 'X' -> new ImageSize((bytes.getInt(23) >>> 8) + 1, (bytes.getInt(26) >>> 8) + 1);
            default -> null;
        };
    }
}
