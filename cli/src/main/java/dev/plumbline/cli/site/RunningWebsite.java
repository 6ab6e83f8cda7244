package dev.plumbline.cli.site;

import dev.plumbline.cli.LocalTools;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.Workspace;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.Service;
import dev.plumbline.service.Workers;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.LoopbackServer;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The website on loopback, with the workers and the sweeper that AWS would run beside it. */
public final class RunningWebsite implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final int SWEEP_SECONDS = 15;

    private final LoopbackServer server;
    private final Network network;
    private final LocalTools local;
    private final java.util.concurrent.ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().factory());

    public RunningWebsite(
            Workspace workspace, int port, Set<String> openHosts, Function<String, @Nullable String> environment) {
        network = new Network(openHosts);
        local = LocalTools.available(environment);
        server = new LoopbackServer(port);
        ServiceSettings settings = LocalWebsite.settings(workspace, server.url(), environment);
        Service service = LocalWebsite.service(workspace, network, settings);
        workspace
                .queue()
                .deliverTo(
                        new Workers(
                                workspace.backend(),
                                Network.polite(network.fetcher(), workspace),
                                Service.identity(settings),
                                local.tools()),
                        (step, failure) -> {
                            LocalWebsite.log(failure);
                            // The sweeper makes every further attempt.
                            if (!step.recovery()) workspace.queue().send(step.asRecovery(), RETRY);
                        });
        workspace
                .audits()
                .active()
                .filter(audit -> audit.tier() != Tier.COMMAND_LINE)
                .forEach(audit -> workspace.audits().resume(audit.key()));
        server.start(service::handle);
        var _ = sweeper.scheduleWithFixedDelay(() -> sweep(service, workspace), 0, SWEEP_SECONDS, TimeUnit.SECONDS);
    }

    public Url url() {
        return server.url();
    }

    private void sweep(Service service, Workspace workspace) {
        try {
            service.sweep();
            workspace.discardExpired();
        } catch (RuntimeException failure) {
            if (!sweeper.isShutdown()) LocalWebsite.log(failure);
        }
    }

    @Override
    public void close() {
        server.close();
        sweeper.close();
        local.close();
        network.close();
    }
}
