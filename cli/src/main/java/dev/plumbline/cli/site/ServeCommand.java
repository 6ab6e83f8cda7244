package dev.plumbline.cli.site;

import dev.plumbline.cli.DataOption;
import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Workspace;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.pipeline.DryRun;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves the website until it is interrupted. */
@Command(
        name = "serve",
        description = "Serve the website and the API on this machine. Sign-in links are printed here.",
        footer = "%nExample:%n  plumbline serve --port 8080 --allow-host localhost")
public final class ServeCommand implements Callable<Integer> {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port on 127.0.0.1; 0 takes any free one. Default: 8080.")
    private int port = 8080;

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "Let audits reach this host at a private address, on any port.")
    private Set<String> allowedHosts = new HashSet<>();

    @Mixin
    private DataOption data = new DataOption();

    @Override
    public Integer call() throws InterruptedException {
        if (port < 0 || port > 65_535) throw new BadInput("--port takes a number from 0 to 65535.");
        try (Workspace workspace = data.open();
                RunningWebsite website = new RunningWebsite(workspace, port, allowedHosts, System::getenv)) {
            Runtime.getRuntime().addShutdownHook(new Thread(workspace.queue()::close));
            System.out.println("Listening on " + website.url());
            DryRun.audit();
            new CountDownLatch(1).await();
        }
        return ExitCode.DONE;
    }
}
