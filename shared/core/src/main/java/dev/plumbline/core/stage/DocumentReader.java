package dev.plumbline.core.stage;

import dev.plumbline.core.url.Url;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads PDF and Office files. */
public interface DocumentReader {
    Pattern TYPES = Pattern.compile(
            "application/((x-)?pdf|msword|vnd\\.ms-(excel|powerpoint)|vnd\\.openxmlformats-officedocument\\..*)");
    Pattern NAMES = Pattern.compile("(?i).*\\.(pdf|(doc|xls|ppt)x?)");

    /** What a document says, or with a {@code problem}, why that is not known. */
    record Text(
            @Nullable String problem,
            @Nullable String title,
            @Nullable String language,
            String text) {
        public static Text unread(String problem) {
            return new Text(problem, null, null, "");
        }
    }

    /** Whatever is wrong with the file becomes the result's problem. */
    Text read(byte[] file);

    static boolean reads(Url url, String mediaType) {
        return TYPES.matcher(mediaType).matches()
                || (mediaType.endsWith("/octet-stream")
                        && NAMES.matcher(url.path()).matches());
    }
}
