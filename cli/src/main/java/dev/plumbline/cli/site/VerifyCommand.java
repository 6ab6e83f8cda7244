package dev.plumbline.cli.site;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.remote.ApiClient;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.host.Challenge;
import dev.plumbline.service.host.Verifications;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Issues a host's token, and looks for it. */
@Command(
        name = "verify",
        description =
                "Prove that a host is yours, so that it may be crawled faster or with headers. Exits with 1 until the token is found.",
        footer = "%nExample:%n  plumbline verify example.com")
public final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "HOST", description = "The exact host; www.example.com and example.com are two.")
    private String host = "";

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "Let this name lead to a private address, on any port.")
    private Set<String> allowedHosts = new HashSet<>();

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() {
        Url site = Network.typed(host);
        ApiClient api = place.api().orElse(null);
        if (api != null) {
            Verifications.Claim claim = Json.MAPPER.convertValue(
                    api.json("POST", "/api/hosts", Map.of("host", site.origin())), Verifications.Claim.class);
            return report(claim.challenge(), () -> api.json("POST", "/api/hosts/" + claim.id() + "/check", null));
        }
        if (Network.isLocalLiteral(site)) allowedHosts.add(site.host());
        try (Workspace workspace = place.open();
                Network network = new Network(allowedHosts)) {
            Ownership ownership = new Ownership(workspace, network);
            return report(ownership.issue(site).challenge(), () -> ownership.require(site));
        }
    }

    private static int report(Challenge challenge, Runnable check) {
        try {
            check.run();
            System.out.println(challenge.host()
                    + " is verified. Keep the token in place: it is looked for again before each faster crawl.");
            return ExitCode.DONE;
        } catch (BadInput notFound) {
            System.out.println(String.join(
                    "\n",
                    "Publish this token, and run the command again:",
                    "  " + challenge.token(),
                    "either as a DNS TXT record of",
                    "  " + challenge.txtName(),
                    "or as the text of",
                    "  " + challenge.fileUrl()));
            System.err.println("plumbline: " + PlainText.oneLine(String.valueOf(notFound.getMessage())));
            return ExitCode.GATE_FAILED;
        }
    }
}
