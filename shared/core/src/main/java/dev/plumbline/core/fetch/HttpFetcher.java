package dev.plumbline.core.fetch;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.KeyStore;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.HttpRoute;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.io.ConnectionEndpoint;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/**
 * The fetcher, on HttpClient's connection manager. The layers above that one retry, redirect, keep cookies and use
 * proxies, all of which a polite crawler must do by itself or not at all.
 */
public final class HttpFetcher implements Fetcher, AutoCloseable {
    private static final Timeout CONNECT = Timeout.ofMilliseconds(Limits.CONNECT_MILLIS);
    private static final TimeValue KEEP_ALIVE = TimeValue.ofSeconds(30);

    private final AddressGuard guard;
    private final PoolingHttpClientConnectionManager connections;
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().daemon().name("deadlines").factory());

    public HttpFetcher(AddressGuard guard) {
        this(guard, null);
    }

    HttpFetcher(AddressGuard guard, @Nullable KeyStore trusted) {
        this.guard = guard;
        TlsConnector tls = new TlsConnector(trusted);
        // Long Content-Security-Policy lines are ordinary. The buffer holds any whole request until its turn comes.
        Http1Config http = Http1Config.custom()
                .setMaxLineLength(64 << 10)
                .setMaxHeaderCount(250)
                .setBufferSize(32 << 10)
                .setChunkSizeHint(32 << 10)
                .build();
        connections = PoolingHttpClientConnectionManagerBuilder.create()
                .setDnsResolver(new GuardedResolver())
                .setTlsSocketStrategy((socket, host, _, _, _) ->
                        tls.connect(socket, asInUrl(host).replaceAll("[\\[\\]]", "")))
                .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                        .http1Config(http)
                        .build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(CONNECT)
                        .setSocketTimeout(Timeout.ofMinutes(1))
                        .setValidateAfterInactivity(TimeValue.ofSeconds(2))
                        .build())
                .setMaxConnPerRoute(Limits.MAX_LOCAL_IN_FLIGHT * 4)
                .setMaxConnTotal(400)
                .build();
        timer.setRemoveOnCancelPolicy(true);
        // With something always due sooner, setting a deadline does not wake the timer's thread.
        var _ = timer.scheduleWithFixedDelay(() -> {}, 5, 5, TimeUnit.SECONDS);
    }

    @Override
    public Exchange fetch(Request request, Runnable beforeSend) {
        Url url = request.url();
        Optional<String> objection = guard.objection(url);
        if (objection.isPresent())
            return new Exchange.Failed(new Failure(Failure.Kind.REFUSED_ADDRESS, objection.get()));
        ConnectionEndpoint endpoint = lease(url);
        boolean kept = endpoint.isConnected();
        Deadline deadline = new Deadline(timer, request.timeoutMillis(), () -> endpoint.close(CloseMode.IMMEDIATE));
        Conversation conversation = new Conversation(request, deadline, beforeSend);
        try {
            deadline.resume();
            HttpClientContext context = HttpClientContext.create();
            if (!kept) connections.connect(endpoint, CONNECT, context);
            return conversation.holdOn(endpoint, context);
        } catch (IOException | HttpException | RuntimeException e) {
            if (e instanceof RuntimeException ours && conversation.wasCalledOff()) throw ours;
            if (deadline.passed()) return new Exchange.Failed(Failures.timeout(url));
            Failure failure = Failures.of(url, e);
            return new Exchange.Failed(
                    failure, kept && !conversation.wasAnswered() && failure.kind() == Failure.Kind.CONNECTION_LOST);
        } finally {
            deadline.pause();
            if (!conversation.leftConnectionReusable()) endpoint.close(CloseMode.IMMEDIATE);
            connections.release(endpoint, null, KEEP_ALIVE);
        }
    }

    private ConnectionEndpoint lease(Url url) {
        HttpRoute route = new HttpRoute(new HttpHost(url.scheme(), url.host(), url.port()), null, url.isHttps());
        try {
            return connections.lease("", route, CONNECT, null).get(CONNECT);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new java.util.concurrent.CancellationException("Interrupted");
        } catch (ExecutionException | TimeoutException e) {
            throw new IllegalStateException("No connection was free", e);
        }
    }

    /** HttpClient hands an international name back in Unicode. */
    private static String asInUrl(String host) throws UnknownHostException {
        boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
        return Url.parse("http://" + (bareIpv6 ? "[" + host + "]" : host))
                .orElseThrow(() -> new UnknownHostException(host))
                .host();
    }

    @Override
    public void close() {
        connections.close(CloseMode.IMMEDIATE);
        timer.shutdownNow();
    }

    /** Sees IP literals too, and what it returns is what gets connected, so a name cannot change in between. */
    private final class GuardedResolver implements DnsResolver {
        @Override
        public InetAddress[] resolve(String host) throws UnknownHostException {
            return guard.resolve(asInUrl(host));
        }

        @Override
        public String resolveCanonicalHostname(String host) {
            return host;
        }
    }
}
