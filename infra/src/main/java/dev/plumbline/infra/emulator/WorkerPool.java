package dev.plumbline.infra.emulator;

import dev.plumbline.infra.template.FunctionSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** The execution environments of one function. As on Lambda, an event that finds none idle starts another. */
public final class WorkerPool implements AutoCloseable {
    private final FunctionSpec function;
    private final LambdaRuntime runtime;
    private final Observer observer;
    private final Deque<Worker> idle = new ArrayDeque<>();
    private final Set<Worker> busy = new HashSet<>();
    private boolean closed;

    WorkerPool(FunctionSpec function, LambdaRuntime runtime, Observer observer) {
        this.function = function;
        this.runtime = runtime;
        this.observer = observer;
    }

    public FunctionSpec function() {
        return function;
    }

    /** Starts workers ahead of need, since a JVM starts far more slowly than a snapshot is restored. */
    synchronized List<Worker> prestart(int count) {
        while (idle.size() < count) idle.add(runtime.start(function, LambdaRuntime.Start.SNAP_START));
        return List.copyOf(idle);
    }

    public Invocation invoke(String event) {
        Worker worker = take();
        try {
            Invocation invocation = worker.invoke(event);
            observer.invoked(function, invocation);
            return invocation;
        } finally {
            giveBack(worker);
        }
    }

    /** Sends SIGKILL to the workers that have an event in hand, and counts them. */
    public synchronized int killBusy() {
        busy.forEach(Worker::close);
        return busy.size();
    }

    private synchronized Worker take() {
        if (closed) throw new CancellationException("The emulator has stopped.");
        idle.removeIf(worker -> !worker.isAlive());
        Worker worker = idle.isEmpty() ? runtime.start(function, LambdaRuntime.Start.SNAP_START) : idle.removeFirst();
        busy.add(worker);
        return worker;
    }

    private synchronized void giveBack(Worker worker) {
        busy.remove(worker);
        idle.addLast(worker);
    }

    @Override
    public synchronized void close() {
        closed = true;
        busy.forEach(Worker::close);
        idle.forEach(Worker::close);
    }
}
