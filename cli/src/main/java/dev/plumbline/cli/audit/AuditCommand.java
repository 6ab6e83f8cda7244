package dev.plumbline.cli.audit;

import dev.plumbline.cli.Network;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.input.SettingsFile;
import dev.plumbline.cli.output.ReportOutput;
import dev.plumbline.cli.remote.ApiClient;
import dev.plumbline.cli.remote.RemoteLibrary;
import dev.plumbline.cli.site.Ownership;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.SettingsRules;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Works out what is to be audited and how far it is trusted, and runs the audit. */
@Command(
        name = "audit",
        description = "Audit a site or a built folder.",
        preprocessor = SettingsFile.class,
        footer = {
            "",
            "Examples:",
            "  plumbline audit example.com --pages 200 --out report.html",
            "  plumbline audit ./public --base-url https://example.com --fail-on error",
            "  plumbline audit localhost:3000 --gap 0 --format json",
            "",
            "A trusted site is a folder, a local address, or a host proven with plumbline verify."
        })
public final class AuditCommand implements Callable<Integer> {
    @Parameters(paramLabel = "URL|FOLDER", description = "A web address, a bare domain, or a folder of HTML files.")
    private String target = "";

    @Option(names = "--base-url", paramLabel = "URL", description = "The production address that a folder stands for.")
    private @Nullable String baseUrl;

    @Mixin
    private ReportOutput output = new ReportOutput();

    @Mixin
    private AuditOptions options = new AuditOptions();

    @Mixin
    private TargetAccess access = new TargetAccess();

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "A TOML file that holds any of these flags, and [thresholds].")
    @Nullable
    Path readByThePreprocessor;

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() throws IOException {
        Folder folder = folder();
        Url start = folder == null ? Network.typed(target) : folder.base();
        Map<String, String> headers = access.headers();
        ApiClient api = place.api().orElse(null);
        if (api != null && folder != null)
            throw new BadInput("A deployment cannot read your folder; leave --server out.");
        return api == null ? runHere(start, folder, headers) : runOn(new RemoteLibrary(api), start, headers);
    }

    private int runOn(RemoteLibrary server, Url start, Map<String, String> headers) throws IOException {
        output.prepare(start, server);
        String id = server.start(options.order(start, output.ignored()).withHeaders(headers));
        System.err.println(PlainText.oneLine("Started audit " + id + ". It goes on if you stop waiting."));
        return output.deliver(server.await(id), server, place);
    }

    private int runHere(Url start, @Nullable Folder folder, Map<String, String> headers) throws IOException {
        try (Network network = access.network(start, folder == null && Network.isLocalLiteral(start));
                Workspace workspace = place.open()) {
            output.prepare(start, workspace);
            Trust.Basis basis = folder == null ? basisOf(start, network) : Trust.Basis.FOLDER;
            Trust trust =
                    new Trust(basis, folder == null ? null : folder.root().toString(), headers.isEmpty() ? null : "");
            AuditSettings settings = verifiedIfNeeded(
                    options.settings(start, trust, folder == null ? List.of() : pagesOf(folder), output.ignored()),
                    workspace,
                    network);
            SettingsRules.validate(settings);
            String id = Workspace.newId();
            Report report = new Crawler(workspace, network, place)
                    .run(id, settings, headers, output.baseline(), () -> workspace.start(id, settings));
            return output.deliver(report, workspace, place);
        }
    }

    private static AuditSettings verifiedIfNeeded(AuditSettings settings, Workspace workspace, Network network) {
        if (settings.trust().basis() != Trust.Basis.NONE
                || SettingsRules.loosening(settings).isEmpty()) return settings;
        Ownership ownership = new Ownership(workspace, network);
        if (!ownership.isClaimed(settings.startUrl())) return settings;
        ownership.require(settings.startUrl());
        return settings.with(
                new Trust(Trust.Basis.VERIFIED, null, settings.trust().sealedHeaders()));
    }

    private static Trust.Basis basisOf(Url start, Network network) {
        network.guard().objectionAfterLookUp(start).ifPresent(refusal -> {
            throw new BadInput(
                    refusal.contains("link-local")
                            ? refusal
                            : refusal + " If it is your own local server, add --allow-host " + start.host() + ".");
        });
        return network.guard().isLocal(start) ? Trust.Basis.LOCAL : Trust.Basis.NONE;
    }

    private @Nullable Folder folder() {
        Path path = Path.of(target);
        if (!target.isBlank() && Files.isDirectory(path)) return Folder.of(path, baseUrl);
        if (Files.isRegularFile(path))
            throw new BadInput(target + " is a file; give the folder that holds it, or a web address.");
        if (target.matches("(?s)[./~].*")) throw new BadInput("There is no folder " + target + ".");
        if (baseUrl != null) throw new BadInput("--base-url is for a folder, and there is no folder " + target + ".");
        return null;
    }

    private static List<Url> pagesOf(Folder folder) {
        List<Url> pages = folder.pages();
        if (pages.isEmpty())
            throw new BadInput(folder.root() + " holds no HTML file; give the folder that your site is built into.");
        return pages;
    }
}
