package dev.plumbline.render;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.stage.Subresources;
import dev.plumbline.core.url.Url;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** What one page asks the crawler for. Each answer arrives no sooner than its server first gave it, cached or not. */
final class Downloads implements AutoCloseable {
    private static final int MOST_REQUESTS = 400;
    private static final long MOST_BYTES = 80L << 20;
    private static final int AT_ONCE = 6;
    /** A wait of ours that is shorter than this is lost among the browser's own. */
    private static final int NOTICEABLE_MILLIS = 40;

    private final Subresources network;
    private final ExecutorService fetchers =
            Executors.newFixedThreadPool(AT_ONCE, Thread.ofPlatform().daemon().factory());
    private final Map<Url, CompletableFuture<Optional<Exchange>>> asked = new HashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private volatile boolean delayed;
    private volatile boolean ended;

    Downloads(Subresources network) {
        this.network = network;
    }

    /** Empty for a request that is withheld. An address is fetched once, however often the page asks. */
    CompletableFuture<Optional<Exchange>> get(Url url, Map<String, String> headers, boolean shared) {
        long start = Time.SYSTEM.millis();
        if (!asked.containsKey(url) && (ended || asked.size() >= MOST_REQUESTS))
            return CompletableFuture.completedFuture(Optional.empty());
        return asked.computeIfAbsent(
                        url,
                        _ -> CompletableFuture.supplyAsync(
                                () -> fetch(new Subresources.Wish(url, headers, shared, () -> !ended)), fetchers))
                .thenCompose(answer -> {
                    int serverMillis = answer.orElse(null) instanceof Exchange.Answered answered
                            ? answered.response().totalMillis()
                            : 0;
                    long early = start + serverMillis - Time.SYSTEM.millis();
                    if (answer.isPresent() && early < -NOTICEABLE_MILLIS) delayed = true;
                    return new CompletableFuture<Optional<Exchange>>()
                            .completeOnTimeout(answer, Math.max(0, early), TimeUnit.MILLISECONDS);
                });
    }

    private Optional<Exchange> fetch(Subresources.Wish wish) {
        Optional<Exchange> answer = ended || bytes.get() > MOST_BYTES ? Optional.empty() : network.load(wish);
        if (answer.orElse(null) instanceof Exchange.Answered answered) bytes.addAndGet(answered.body().length);
        return answer;
    }

    /** From now on nothing new is fetched. Returns whether any answer came later than its server gave it. */
    boolean startReplayIfDelayed() {
        ended = true;
        return delayed;
    }

    /** Waits for the requests in flight, so that none holds its lease while Lambda freezes the process. */
    @Override
    public void close() {
        ended = true;
        fetchers.close();
    }
}
