package dev.plumbline.core.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.store.Item;
import dev.plumbline.core.store.Key;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.Sites;
import dev.plumbline.core.url.Url;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** The queue, the workers and the one website of a {@link Simulation}. */
public final class Cloud {
    public static final Url SITE = Url.of("https://shop.example.com/");

    public final Simulation simulation;
    public final List<MockSite.Hit> log = new ArrayList<>();

    /** Breaks the lease on purpose, to show that the simulation would notice. */
    boolean leaseIsUnconditional;

    private final Function<Machine, Consumer<Step>> workers;
    private final Deque<Map.Entry<Machine, Consumer<Step>>> warm = new ArrayDeque<>();
    private int inFlight;

    public Cloud(Simulation simulation, Function<Machine, Consumer<Step>> workers) {
        this.simulation = simulation;
        this.workers = workers;
    }

    public Machine machine() {
        return new Machine(this);
    }

    /** Storage as it really is, for a test to look at. */
    public Backend truth() {
        return new Backend(simulation.table, simulation.blobs, this::enqueue, machine());
    }

    void enqueue(Step step, Duration delay) {
        long millis = Math.ceilDiv(delay.toMillis(), 1000) * 1000 + simulation.random.nextInt(40);
        if (simulation.strikes(0.01))
            return; // It ends among the dead letters, and only the sweeper can make up for it.
        simulation.spawn(
                millis + (simulation.strikes(0.04) ? simulation.random.nextInt(120_000) : 0), () -> deliver(step));
        if (simulation.strikes(0.1))
            simulation.spawn(
                    millis + simulation.random.nextInt(600),
                    () -> deliver(simulation.random.nextBoolean() ? step : step.asRecovery()));
    }

    private void deliver(Step step) {
        var worker = warm.poll();
        if (worker == null) {
            Machine machine = machine();
            worker = Map.entry(machine, workers.apply(machine));
        }
        Consumer<Step> handler = worker.getValue();
        boolean done = Simulation.survives(() -> handler.accept(step));
        if (!worker.getKey().isDead()) warm.add(worker);
        if (!done) simulation.spawn(worker.getKey().isDead() ? 360_000 : 2_000, () -> deliver(step.asRecovery()));
    }

    boolean put(Key key, byte[] value, String expectedVersion) {
        Item current = simulation.table.get(key);
        boolean forced = leaseIsUnconditional && key.sort().equals("lease") && current != null;
        return simulation.table.put(key, value, forced ? current.version() : expectedVersion, null);
    }

    Exchange serve(Request request) {
        if (!request.url().origin().equals(SITE.origin()))
            return new Exchange.Failed(new Failure(Failure.Kind.UNKNOWN_HOST, "There is no such host."));
        MockSite.Hit hit = new MockSite.Hit(
                request.method().name(),
                request.url().pathAndQuery(),
                request.headers(),
                simulation.now() * 1_000_000,
                ++inFlight);
        log.add(hit);
        simulation.pause(simulation.random.nextInt(1_400));
        inFlight--;
        Reply reply = Sites.faulty(hit);
        byte[] body = new String(reply.body(), UTF_8)
                .replace("{origin}", SITE.origin())
                .getBytes(UTF_8);
        Map<String, List<String>> headers = new TreeMap<>();
        reply.headers().forEach((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), List.of(value)));
        return new Exchange.Answered(
                new Response(reply.status(), new Headers(headers), 1, 1, body.length, body.length, false, null), body);
    }
}
