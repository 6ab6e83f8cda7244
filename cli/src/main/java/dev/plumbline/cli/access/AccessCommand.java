package dev.plumbline.cli.access;

import static java.util.stream.Collectors.toSet;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.input.AddressList;
import dev.plumbline.cli.input.UserFile;
import dev.plumbline.cli.output.ProgressLine;
import dev.plumbline.cli.output.Stdout;
import dev.plumbline.cli.remote.ApiClient;
import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.access.job.AccessChecker;
import dev.plumbline.core.access.job.ListEntry;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import dev.plumbline.export.Destination;
import dev.plumbline.export.OutputFile;
import dev.plumbline.export.access.AccessWriter;
import dev.plumbline.service.access.ListChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks a list of domains. */
@Command(
        name = "access",
        description = "Say which search and AI crawlers each domain lets in.",
        footer = {
            "",
            "Examples:",
            "  plumbline access example.com --path /blog/",
            "  plumbline access --input clients.xlsx --out access.xlsx",
            "  plumbline access example.com --expect search=allow,training=block"
        })
public final class AccessCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "DOMAIN",
            arity = "0..*",
            description = "Domains or addresses. With none, and no --input, standard input is read.")
    private List<String> domains = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "A list as text, CSV or XLSX; - is standard input.")
    private @Nullable Path input;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The list's column of domains, by header or number, where several hold some.")
    private @Nullable String column;

    @Mixin
    private BotOptions bots = new BotOptions();

    @Option(names = "--raw", description = "Include the text of robots.txt.")
    private boolean raw;

    @Option(names = "--parallel", paramLabel = "N", description = "Domains at a time, 1 to 100. Default: 20.")
    private int parallel = AccessChecker.DEFAULT_PARALLEL;

    @Option(
            names = "--expect",
            paramLabel = "POLICY",
            description = "Exit with 1 if a site departs from a policy, such as search=allow,training=block.")
    private @Nullable String expected;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table, jsonl, csv or xlsx. Default: as the name of --out suggests, else table.")
    private AccessWriter.@Nullable Form form;

    @Option(names = "--out", paramLabel = "PATH", description = "Write the rows to this file.")
    private @Nullable Path out;

    @Option(
            names = "--allow-host",
            paramLabel = "HOST",
            description = "Let this name lead to a private address, on any port.")
    private List<String> allowedHosts = new ArrayList<>();

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    private boolean departed;

    @Override
    public Integer call() throws IOException {
        AccessOptions options = bots.options(raw);
        Policy policy = expected == null ? null : policyWithin(options, Policy.parse(expected));
        AccessChecker.requireParallel(parallel);
        AccessWriter.Form chosen = form != null ? form : AccessWriter.Form.ofFileName(String.valueOf(out));
        if (out != null) OutputFile.check(out);
        else if (chosen == AccessWriter.Form.XLSX && Stdout.isTerminal())
            throw new BadInput("The xlsx format is not text; name a file with --out.");
        List<ListEntry> entries = entries();
        OutputFile.Content rows = stream -> {
            try (AccessWriter writer = AccessWriter.open(
                            chosen,
                            stream,
                            out == null ? Stdout.destination() : Destination.FILE,
                            options,
                            entries.size());
                    ProgressLine line = new ProgressLine()) {
                AtomicInteger done = new AtomicInteger();
                check(entries, options, row -> {
                    if (out == null || policy != null) line.clear();
                    writer.write(row);
                    if (policy != null) judge(policy, row);
                    done.incrementAndGet();
                    line.update(() -> "Domains checked: " + done + " of " + entries.size());
                });
            }
        };
        if (out == null) rows.writeTo(System.out);
        else OutputFile.write(out, rows);
        return departed ? ExitCode.GATE_FAILED : ExitCode.DONE;
    }

    private void check(List<ListEntry> entries, AccessOptions options, Consumer<AccessRow> rows) {
        ApiClient api = place.api().orElse(null);
        if (api != null) {
            String job = "/api/access-checks/"
                    + api.json(
                                    "POST",
                                    "/api/access-checks",
                                    new ListChecks.Order(
                                            entries.stream()
                                                    .map(ListEntry::input)
                                                    .toList(),
                                            options.bots(),
                                            options.paths(),
                                            raw,
                                            parallel,
                                            null))
                            .path("id")
                            .asText();
            api.await(
                    job + "?limit=1",
                    state -> "Domains checked: " + state.path("checked").asInt() + " of " + entries.size());
            api.items(job, AccessRow.class).forEachOrdered(rows);
            return;
        }
        Set<String> open = Stream.concat(
                        allowedHosts.stream()
                                .map(host -> TypedAddress.parse(host).host()),
                        domains.stream()
                                .flatMap(typed ->
                                        Stream.ofNullable(ListEntry.of(typed).site()))
                                .filter(Network::isLocalLiteral)
                                .map(Url::host))
                .collect(toSet());
        try (Workspace workspace = place.open();
                Network network = new Network(open)) {
            new AccessChecker(Network.polite(network.fetcher(), workspace), Network.identity(Map.of()), open)
                    .checkAll(Workspace.newId(), entries.iterator(), options, parallel, rows);
            workspace.discardExpired();
        }
    }

    private void judge(Policy policy, AccessRow row) {
        for (String departure : policy.departures(row)) {
            departed = true;
            System.err.println("plumbline: " + PlainText.oneLine(row.input() + ": " + departure));
        }
    }

    /** A policy about bots that were left out would pass without being looked at. */
    private static Policy policyWithin(AccessOptions options, Policy policy) {
        for (Bot bot : policy.allows().keySet()) {
            if (!options.bots().contains(bot.token()))
                throw new BadInput("--expect speaks of " + bot.token() + ", which --bots leaves out.");
        }
        return policy;
    }

    private List<ListEntry> entries() {
        boolean piped = domains.contains("-") || (domains.isEmpty() && !Stdout.isTerminal());
        Path file = input == null && piped ? Path.of("-") : input;
        Stream<String> typed =
                domains.stream().filter(domain -> !domain.equals("-")).map(AccessCommand::withLocalScheme);
        List<ListEntry> entries = ListEntry.distinct(Stream.concat(
                        typed, file == null ? Stream.empty() : AddressList.read(UserFile.bytes(file), column).stream()))
                .toList();
        if (entries.isEmpty())
            throw new BadInput("Give at least one domain, such as example.com, or a list with --input.");
        return entries;
    }

    private static String withLocalScheme(String typed) {
        Url site = ListEntry.of(typed).site();
        return site != null && Network.isLocalLiteral(site) && !TypedAddress.hasScheme(typed)
                ? Network.typed(typed).origin()
                : typed;
    }
}
