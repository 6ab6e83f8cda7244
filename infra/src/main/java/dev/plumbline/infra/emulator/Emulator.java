package dev.plumbline.infra.emulator;

import static java.util.Objects.requireNonNull;

import dev.plumbline.aws.Deployment;
import dev.plumbline.aws.Environment;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.Time;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.FunctionSpec;
import dev.plumbline.infra.template.Permission;
import dev.plumbline.infra.template.Stack;
import dev.plumbline.infra.template.Template;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The template, running: its resources in the emulated services, and its functions fed by their event sources. */
public final class Emulator implements AutoCloseable {
    /** Values for the parameters that have no default. */
    public static final Map<String, String> PARAMETERS =
            Map.of("AlarmEmail", "alarms@example.com", "Contact", "team@example.com", "MailDomain", "example.com");

    private final Deque<Runnable> stops = new ArrayDeque<>();
    private final Map<String, WorkerPool> pools = new LinkedHashMap<>();
    private final AtomicBoolean deliverTwice = new AtomicBoolean();
    private final HttpFront front;
    private final Stack stack;
    private final Gateway gateway;
    private final LambdaRuntime runtime;

    /**
     * How to run it.
     *
     * @param port of the website; 0 takes any free one
     * @param openHosts hosts that the crawler may reach at a private address and on any port
     * @param pageWorkers how many messages of each page queue are worked on at once
     */
    public record Options(
            Path checkout, int port, Set<String> openHosts, int pageWorkers, Map<String, String> parameters) {}

    /** The services must outlive the emulator. */
    public Emulator(Services services, Options options, Observer observer) {
        Map<String, String> parameters = new HashMap<>(PARAMETERS);
        parameters.putAll(options.parameters());
        front = new HttpFront(options.port(), observer);
        stops.push(front::close);
        String name = "emulated-" + UUID.randomUUID().toString().substring(0, 8);
        stack = new Stack(Template.read(options.checkout()), name, front.origin(), parameters);
        List<FunctionSpec> functions = stack.functions();
        StackResources.create(stack, services);
        gateway = new Gateway(
                services,
                new SecretsAndMail(stack, observer),
                functions.stream().collect(Collectors.toMap(FunctionSpec::id, FunctionSpec::role)),
                observer);
        stops.push(gateway::close);
        runtime = new LambdaRuntime(options.checkout(), gateway.endpoint(), options.openHosts(), observer);
        stops.push(runtime::close);
        try {
            startWorkers(functions, options, observer);
            SqsClient sqs = Services.clients(services.sqs()).sqs();
            pools.values().forEach(pool -> connect(pool, workersOf(pool.function(), options), sqs, observer));
        } catch (RuntimeException failed) {
            close();
            throw failed;
        }
    }

    private static int workersOf(FunctionSpec function, Options options) {
        return function.id().equals("PageFunction") ? options.pageWorkers() : 1;
    }

    private void startWorkers(List<FunctionSpec> functions, Options options, Observer observer) {
        Map<Worker, String> starting = new LinkedHashMap<>();
        for (FunctionSpec function : functions) {
            WorkerPool pool = new WorkerPool(function, runtime, observer);
            pools.put(function.id(), pool);
            stops.push(pool::close);
            // Few audits have documents, so that function starts when one comes.
            pool.prestart(function.id().equals("DocumentFunction") ? 0 : workersOf(function, options))
                    .forEach(worker -> starting.put(worker, function.id()));
        }
        starting.forEach((worker, id) -> {
            if (!worker.awaitStart())
                throw new BadInput(id + " did not start: " + worker.invoke("").payload());
        });
    }

    private void connect(WorkerPool pool, int workers, SqsClient sqs, Observer observer) {
        FunctionSpec function = pool.function();
        for (FunctionSpec.QueueSource source : function.queues()) {
            for (String action : List.of("sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes")) {
                if (!function.role().allows(new Permission(action, stack.arn(source.queue())))) {
                    throw new BadInput(function.id() + " needs " + action + " on " + source.queue() + ".");
                }
            }
            for (int i = 0; i < Math.min(workers, source.maximumConcurrency()); i++) {
                inBackground(new QueuePoller(source, stack, pool, sqs, observer, deliverTwice::get));
            }
        }
        if (function.servesHttp()) front.connect(pool);
        Duration period = function.schedule();
        if (period != null) inBackground(() -> tick(pool, period));
    }

    private static void tick(WorkerPool pool, Duration period) {
        try {
            for (long next = Time.SYSTEM.millis() + period.toMillis(); ; next += period.toMillis()) {
                Time.SYSTEM.sleepUntil(next);
                pool.invoke(Json.write(
                        Map.of("source", "aws.events", "detail-type", "Scheduled Event", "detail", Map.of())));
            }
        } catch (CancellationException stopped) {
            // The emulator was closed.
        }
    }

    private void inBackground(Runnable work) {
        stops.push(Thread.ofPlatform().daemon().start(work)::interrupt);
    }

    public URI website() {
        return front.origin();
    }

    public Stack stack() {
        return stack;
    }

    public WorkerPool pool(String function) {
        return requireNonNull(pools.get(function), function);
    }

    public LambdaRuntime runtime() {
        return runtime;
    }

    /** The functions' settings, with the operator's credentials: for reaching the stack from this process. */
    public Environment environment() {
        Map<String, String> variables = new HashMap<>(Services.variables(gateway.endpoint(), "operator"));
        pools.values().forEach(pool -> variables.putAll(pool.function().variables()));
        return new Environment(variables);
    }

    public String adminKey() {
        return new Deployment(environment()).secrets().get(environment().require("ADMIN_SECRET_ARN"));
    }

    public void deliverEveryMessageTwice(boolean twice) {
        deliverTwice.set(twice);
    }

    @Override
    public synchronized void close() {
        while (!stops.isEmpty()) stops.pop().run();
    }
}
