package dev.plumbline.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.base.Json;
import java.util.LinkedHashMap;
import java.util.Map;

/** One response. The body is bytes, and may be compressed: send it to Lambda as base64. */
@SuppressWarnings("ArrayRecordComponent")
public record WebResponse(int status, Map<String, String> headers, byte[] body) {
    /** With base64's extra third, this stays under Lambda's 6 MB. */
    public static final int MAX_BODY_BYTES = 4_000_000;

    public static WebResponse of(String contentType, byte[] body) {
        return new WebResponse(200, Map.of("Content-Type", contentType), body);
    }

    public static WebResponse json(Object value) {
        return of("application/json", Json.write(value).getBytes(UTF_8));
    }

    public static WebResponse html(String document) {
        return of("text/html; charset=utf-8", document.getBytes(UTF_8));
    }

    public static WebResponse noContent() {
        return new WebResponse(204, Map.of(), new byte[0]);
    }

    public static WebResponse seeOther(String location) {
        return new WebResponse(303, Map.of("Location", location), new byte[0]);
    }

    public WebResponse withStatus(int other) {
        return new WebResponse(other, headers, body);
    }

    public WebResponse withBody(byte[] other) {
        return new WebResponse(status, headers, other);
    }

    public WebResponse with(String header, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value);
        return new WebResponse(status, more, body);
    }

    public WebResponse asAttachment(String fileName) {
        return with("Content-Disposition", attachment(fileName));
    }

    /** The value of a Content-Disposition header. */
    public static String attachment(String fileName) {
        return "attachment; filename=\"" + fileName.replaceAll("[^A-Za-z0-9._-]", "-") + "\"";
    }

    public String text() {
        return new String(body, UTF_8);
    }
}
