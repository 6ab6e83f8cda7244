package dev.plumbline.cli.audit;

import dev.plumbline.cli.Network;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.output.ReportOutput;
import dev.plumbline.cli.remote.RemoteLibrary;
import dev.plumbline.cli.site.Ownership;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.AuditState;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Finishes an audit that was interrupted. */
@Command(
        name = "resume",
        description = "Finish an audit that was interrupted.",
        footer = "%nExample:%n  plumbline resume last")
public final class ResumeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "An audit's id, the start of one, or last.")
    private String typedId = "";

    @Mixin
    private ReportOutput output = new ReportOutput();

    @Mixin
    private TargetAccess access = new TargetAccess();

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() throws IOException {
        RemoteLibrary server = place.api().map(RemoteLibrary::new).orElse(null);
        if (server != null) {
            Report report = server.await(typedId);
            output.prepare(report.startUrl(), server);
            return output.deliver(report, server, place);
        }
        try (Workspace workspace = place.open()) {
            AuditState state = workspace.find(typedId);
            String id = state.key();
            AuditSettings settings = workspace.audits().settings(id).orElseThrow();
            output.prepare(settings.startUrl(), workspace);
            if (state.isCrawling()) requireWhatItStartedWith(settings.trust());
            try (Network network =
                    access.network(settings.startUrl(), settings.trust().basis() == Trust.Basis.LOCAL)) {
                if (state.isCrawling() && settings.trust().basis() == Trust.Basis.VERIFIED)
                    new Ownership(workspace, network).require(settings.startUrl());
                Report report = new Crawler(workspace, network, place)
                        .run(
                                id,
                                settings,
                                access.headers(),
                                output.baseline(),
                                () -> workspace.audits().resume(id));
                return output.deliver(report, workspace, place);
            }
        }
    }

    private void requireWhatItStartedWith(Trust trust) {
        if (trust.sealedHeaders() != null && access.headers().isEmpty())
            throw new BadInput("This audit sent extra headers, which are never stored; give them again with --header.");
        if (trust.folder() != null && !Files.isDirectory(Path.of(trust.folder())))
            throw new BadInput("The audited folder, " + trust.folder() + ", is gone.");
    }
}
