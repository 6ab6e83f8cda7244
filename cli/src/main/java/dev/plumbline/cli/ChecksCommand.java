package dev.plumbline.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.base.Json;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.export.text.Markdown;
import dev.plumbline.export.text.Terminal;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lists the catalogue. Its Markdown form is the manual's page of checks. */
@Command(
        name = "checks",
        description = "List every check, with its severity and thresholds.",
        footer = "%nExample:%n  plumbline checks --format json")
final class ChecksCommand implements Callable<Integer> {
    enum Form {
        TEXT,
        JSON,
        MD
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, json or md. Default: text.")
    private Form form = Form.TEXT;

    @Override
    public Integer call() throws IOException {
        Map<String, List<Catalogue.Listing>> byCategory = Catalogue.list().stream()
                .collect(groupingBy(Catalogue.Listing::category, LinkedHashMap::new, Collectors.toList()));
        switch (form) {
            case JSON -> System.out.println(Json.write(Catalogue.list()));
            case MD -> System.out.print(markdown(byCategory));
            case TEXT -> {
                Terminal terminal = new Terminal(Stdout.destination());
                byCategory.forEach((category, checks) -> {
                    terminal.heading(dev.plumbline.export.summary.Words.category(category));
                    checks.forEach(check -> terminal.labelled(
                            Terminal.Style.of(check.severity()),
                            check.severity().toString(),
                            9,
                            Terminal.Style.PLAIN,
                            check.id() + ": " + check.title() + thresholds(check)));
                });
                terminal.writeTo(System.out);
            }
        }
        return ExitCode.DONE;
    }

    private static String markdown(Map<String, List<Catalogue.Listing>> byCategory) {
        StringBuilder page = new StringBuilder(
                "# Checks\n\nThis page is the output of `plumbline checks --format md`. Change a threshold with `--threshold NAME=VALUE`.\n");
        byCategory.forEach((category, checks) -> {
            page.append("\n## " + dev.plumbline.export.summary.Words.category(category)
                    + "\n\n| Check | Finds | Why it matters | Fix |\n| --- | --- | --- | --- |\n");
            for (Catalogue.Listing check : checks) {
                page.append(Stream.of(check.title() + thresholds(check), check.why(), check.fix())
                        .map(Markdown::text)
                        .collect(joining(
                                " | ",
                                "| `" + check.id() + "` (" + check.severity() + (check.scored() ? "" : ", unscored")
                                        + ") | ",
                                " |\n")));
            }
        });
        return page.toString();
    }

    private static String thresholds(Catalogue.Listing check) {
        return check.thresholds().entrySet().stream()
                .map(one -> " (" + one.getKey() + "="
                        + java.math.BigDecimal.valueOf(one.getValue())
                                .stripTrailingZeros()
                                .toPlainString() + ")")
                .collect(joining());
    }
}
