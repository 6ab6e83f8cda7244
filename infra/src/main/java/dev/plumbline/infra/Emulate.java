package dev.plumbline.infra;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.infra.emulator.Emulator;
import dev.plumbline.infra.meter.Meter;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.Permission;
import dev.plumbline.infra.template.Template;
import java.nio.file.Path;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the template on this machine until it is interrupted. */
@Command(
        name = "infra/emulate",
        description = "Runs the packaged functions as template.yaml describes them, on emulated AWS services."
                + " Ctrl-C stops everything and prints what the run would have cost.")
public final class Emulate implements Callable<Integer> {
    private static final int FEWEST_PAGE_WORKERS = 3;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Where the website and API are served (default: ${DEFAULT-VALUE}).")
    int port = 8080;

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "Lets audits reach this host at a private address, on any port.")
    Set<String> openHosts = new HashSet<>();

    @Option(
            names = "--page-workers",
            paramLabel = "N",
            description = "Page functions for each queue (default: ${DEFAULT-VALUE}).")
    int pageWorkers = FEWEST_PAGE_WORKERS;

    @Option(names = "--parameter", paramLabel = "NAME=VALUE", description = "Sets a parameter of the template.")
    Map<String, String> parameters = new HashMap<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Emulate())
                .setExecutionExceptionHandler((failure, command, _) -> {
                    if (!(failure instanceof BadInput)) throw failure;
                    command.getErr().println(failure.getMessage());
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > 65_535) throw new BadInput("--port takes a number from 0 to 65535.");
        if (pageWorkers < FEWEST_PAGE_WORKERS)
            throw new BadInput("--page-workers takes 3 or more: an audit has three lanes.");
        Path checkout = Path.of(System.getProperty("plumbline.root"));
        for (String name : parameters.keySet()) {
            if (!Template.read(checkout).json().path("Parameters").has(name))
                throw new BadInput("The template has no parameter " + name + ".");
        }
        Set<String> hosts =
                openHosts.stream().map(host -> TypedAddress.parse(host).host()).collect(Collectors.toSet());
        Deque<Runnable> stops = new ConcurrentLinkedDeque<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stops.forEach(Runnable::run);
            // Those that were still starting.
            ProcessHandle.current().children().forEach(ProcessHandle::destroy);
        }));
        System.err.println("Starting the services and the functions.");
        Services services = Services.start(checkout);
        stops.push(services::close);
        Meter meter = new Console();
        Emulator emulator =
                new Emulator(services, new Emulator.Options(checkout, port, hosts, pageWorkers, parameters), meter);
        stops.push(() -> System.out.println(meter.bill().table()));
        stops.push(emulator::close);
        System.out.println("PLUMBLINE_ADMIN_KEY=" + emulator.adminKey());
        System.out.println("Listening on " + emulator.website() + "/");
        new CountDownLatch(1).await();
        return CommandLine.ExitCode.OK;
    }

    /** Shows the functions' logs and mail. */
    private static final class Console extends Meter {
        @Override
        public synchronized void logged(String function, String line) {
            super.logged(function, line);
            System.err.println(function + " " + line);
        }

        @Override
        public void denied(String function, Permission lacking) {
            System.err.println(function + " was denied " + lacking);
        }

        @Override
        public void mailed(String to, String subject, String text) {
            System.out.println("Mail to " + to + ": " + subject + "\n" + text);
        }
    }
}
