package dev.plumbline.core.fetch;

import dev.plumbline.core.url.Url;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Locale;
import javax.net.ssl.SSLException;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.TruncatedChunkException;

/** Puts the exceptions of a request into plain words. */
final class Failures {
    private Failures() {}

    static Failure timeout(Url url) {
        return new Failure(Failure.Kind.TIMEOUT, url.authority() + " did not answer in full in time.");
    }

    static Failure of(Url url, Exception e) {
        String server = url.authority();
        return switch (e) {
            case AddressGuard.Refused refused ->
                new Failure(Failure.Kind.REFUSED_ADDRESS, String.valueOf(refused.getMessage()));
            case TlsConnector.Rejected rejected -> new Failure(rejected.kind, String.valueOf(rejected.getMessage()));
            case UnknownHostException unknown
            when isResolverFault(unknown) ->
                new Failure(
                        Failure.Kind.DNS_ERROR,
                        "The name " + url.host() + " could not be looked up; check its spelling and the network.");
            case UnknownHostException _ ->
                new Failure(Failure.Kind.UNKNOWN_HOST, "There is no host named " + url.host() + ".");
            case InterruptedIOException _ -> timeout(url);
            case ConnectException _, NoRouteToHostException _ ->
                new Failure(Failure.Kind.CONNECTION_REFUSED, server + " did not accept the connection.");
            case SocketException _,
                    SSLException _,
                    NoHttpResponseException _,
                    ConnectionClosedException _,
                    TruncatedChunkException _ ->
                new Failure(
                        Failure.Kind.CONNECTION_LOST,
                        server + " closed the connection before its answer was complete.");
            default ->
                new Failure(
                        Failure.Kind.BAD_RESPONSE,
                        server + " sent something that is not valid HTTP, or a body that cannot be decoded.");
        };
    }

    /** The JDK passes on the C library's words for EAI_AGAIN and EAI_FAIL, and nothing else tells them apart. */
    private static boolean isResolverFault(UnknownHostException e) {
        String message = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
        return message.contains("failure in name resolution")
                || message.contains("try again")
                || message.contains("system error");
    }
}
