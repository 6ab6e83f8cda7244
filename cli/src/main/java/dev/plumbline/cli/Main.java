package dev.plumbline.cli;

import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.base.Product;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Picks the command that was asked for and runs it. */
@Command(
        name = "plumbline",
        description = "Audits a website for search and AI visibility.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Examples:",
            "  plumbline audit example.com --pages 200",
            "  plumbline audit ./public --base-url https://example.com --fail-on error",
            "  plumbline access example.com example.org",
            "",
            "Exit codes: 0 done, 1 a gate failed, 2 bad usage or input, 3 could not run."
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    /** Returns the exit code. */
    public static int run(String... args) {
        if (args.length == 1 && args[0].equals("--version")) {
            System.out.println(versionLine());
            return ExitCode.DONE;
        }
        try {
            return execute(args.length == 0 ? new String[] {"--help"} : args[0].equals("help") ? asHelp(args) : args);
        } catch (RuntimeException | OutOfMemoryError e) {
            return Complaints.about(e);
        }
    }

    private static int execute(String[] args) {
        Set<String> names = Commands.byName().keySet();
        boolean named = names.contains(args[0]);
        if (!named && !args[0].startsWith("-")) throw Complaints.unknownCommand(args[0], names);
        int exitCode = commandLine(named ? Set.of(args[0]) : names).execute(args);
        // A PrintStream swallows errors, and a report cut short by a full disk must not pass for a whole one.
        return System.out.checkError() && exitCode == ExitCode.DONE ? Complaints.aboutLostOutput() : exitCode;
    }

    static CommandLine commandLine(Set<String> names) {
        CommandLine line = new CommandLine(new Main());
        Commands.byName().forEach((name, command) -> {
            if (names.contains(name)) line.addSubcommand(name, command);
        });
        line.getCommandSpec().version(versionLine());
        return line.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, _) -> Complaints.aboutUsage(problem))
                .setExecutionExceptionHandler((problem, _, _) -> Complaints.about(problem))
                .setHelpFactory((spec, colours) -> {
                    spec.usageMessage()
                            .width(Math.max(55, Stdout.destination().width()))
                            .abbreviateSynopsis(true)
                            .sortOptions(false);
                    return new CommandLine.Help(spec, colours);
                });
    }

    private static String[] asHelp(String[] args) {
        return Stream.concat(Arrays.stream(args).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    private static String versionLine() {
        return "plumbline " + Product.VERSION;
    }
}
