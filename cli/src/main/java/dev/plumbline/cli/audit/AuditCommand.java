package dev.plumbline.cli.audit;

import dev.plumbline.cli.DataOption;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.input.ReportFile;
import dev.plumbline.cli.input.SettingsFile;
import dev.plumbline.cli.output.ReportOutput;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.SettingsRules;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.BadInput;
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
    private DataOption data = new DataOption();

    @Override
    public Integer call() throws IOException {
        Folder folder = folder();
        Url start = folder == null ? Network.typed(target) : folder.base();
        Map<String, String> headers = access.headers();
        try (Network network = access.network(start, folder == null && Network.isLocalLiteral(start));
                Workspace workspace = data.open()) {
            output.prepare(start, name -> ReportFile.find(name, workspace));
            Trust.Basis basis = folder == null ? basisOf(start, network) : Trust.Basis.FOLDER;
            Trust trust =
                    new Trust(basis, folder == null ? null : folder.root().toString(), headers.isEmpty() ? null : "");
            AuditSettings settings = options.settings(
                    start, trust, folder == null ? List.of() : pagesOf(folder), output.ignored(), null);
            SettingsRules.validate(settings);
            String id = Workspace.newId();
            Report report = new Crawler(workspace, network, data)
                    .run(id, settings, headers, output.baseline(), () -> workspace.start(id, settings));
            return output.deliver(report, () -> workspace.audits().crawl(id).orElseThrow());
        }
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
