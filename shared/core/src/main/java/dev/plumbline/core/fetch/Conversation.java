package dev.plumbline.core.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hc.client5.http.io.ConnectionEndpoint;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.impl.DefaultConnectionReuseStrategy;
import org.apache.hc.core5.http.io.HttpClientConnection;
import org.apache.hc.core5.http.message.BasicClassicHttpRequest;
import org.apache.hc.core5.http.message.MessageSupport;
import org.jspecify.annotations.Nullable;

/** One request and its answer on an open connection. */
final class Conversation {
    private static final int LONGEST_KEPT_HEADER = 16 << 10;

    private final Request request;
    private final Deadline deadline;
    private final Runnable beforeSend;
    private long sentNanos;
    private Response.@Nullable Tls tls;
    private boolean waiting;
    private boolean answered;
    private boolean reusable;

    Conversation(Request request, Deadline deadline, Runnable beforeSend) {
        this.request = request;
        this.deadline = deadline;
        this.beforeSend = beforeSend;
    }

    Exchange holdOn(ConnectionEndpoint endpoint, HttpClientContext context) throws IOException, HttpException {
        // This constructor takes the path as it is; java.net.URI would refuse some that browsers send.
        ClassicHttpRequest message = new BasicClassicHttpRequest(
                request.method().name(), (HttpHost) null, request.url().pathAndQuery());
        message.setHeader("Host", request.url().authority());
        message.setHeader("Accept-Encoding", "gzip, deflate, br");
        request.headers().forEach(message::setHeader);
        ClassicHttpResponse answer =
                endpoint.execute("", message, (sent, connection, _) -> exchange(sent, connection), context);
        int firstByteMillis = millisSinceSent();
        Headers headers = headersOf(answer);
        Body body = bodyOf(answer, headers);
        reusable = body.drained() && DefaultConnectionReuseStrategy.INSTANCE.keepAlive(message, answer, context);
        return new Exchange.Answered(
                new Response(
                        answer.getCode(),
                        headers,
                        firstByteMillis,
                        millisSinceSent(),
                        body.wireBytes(),
                        body.bytes().length,
                        body.truncated(),
                        tls),
                body.bytes());
    }

    /** Whether it ended because {@code beforeSend} threw. */
    boolean wasCalledOff() {
        return waiting;
    }

    boolean wasAnswered() {
        return answered;
    }

    boolean leftConnectionReusable() {
        return reusable;
    }

    private ClassicHttpResponse exchange(ClassicHttpRequest message, HttpClientConnection connection)
            throws IOException, HttpException {
        tls = TlsConnector.describe(connection.getSSLSession());
        // The request is formatted into the buffer first, so that nothing slow lies between its turn and the wire.
        connection.sendRequestHeader(message);
        deadline.pause();
        waiting = true;
        beforeSend.run();
        waiting = false;
        sentNanos = System.nanoTime();
        connection.flush();
        deadline.resume();
        ClassicHttpResponse answer;
        do {
            answer = connection.receiveResponseHeader();
            if (answer == null) throw new org.apache.hc.core5.http.NoHttpResponseException("No answer");
            answered = true;
        } while (answer.getCode() < 200);
        if (MessageSupport.canResponseHaveBody(message.getMethod(), answer)) connection.receiveResponseEntity(answer);
        return answer;
    }

    private Body bodyOf(ClassicHttpResponse answer, Headers headers) throws IOException {
        if (answer.getEntity() == null || answer.getEntity().getContentLength() == 0) return Body.NONE;
        int cap = request.bodyCap().applyAsInt(answer.getCode(), headers);
        if (cap == 0) return Body.UNREAD;
        try {
            return Body.read(answer.getEntity().getContent(), headers, cap);
        } catch (IOException e) {
            if (answer.getCode() < 300) throw e;
            return Body.UNREAD; // The status of a redirect or an error stands, whatever became of its body.
        }
    }

    private int millisSinceSent() {
        return (int) ((System.nanoTime() - sentNanos) / 1_000_000);
    }

    private static Headers headersOf(ClassicHttpResponse answer) {
        Map<String, List<String>> byName = new LinkedHashMap<>();
        for (Header header : answer.getHeaders()) {
            String name = header.getName().toLowerCase(Locale.ROOT);
            String bytes = requireNonNullElse(header.getValue(), "");
            // HttpClient reads one character a byte; servers send raw UTF-8.
            String value = name.equals("set-cookie")
                    ? ""
                    : new String(bytes.getBytes(ISO_8859_1), 0, Math.min(bytes.length(), LONGEST_KEPT_HEADER), UTF_8);
            byName.computeIfAbsent(name, _ -> new ArrayList<>(1)).add(value);
        }
        return new Headers(byName);
    }
}
