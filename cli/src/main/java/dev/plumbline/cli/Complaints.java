package dev.plumbline.cli;

import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.embedded.StoreFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one sentence on standard error, and an exit code. */
final class Complaints {
    private Complaints() {}

    static int about(Throwable problem) {
        if (System.getenv("PLUMBLINE_DEBUG") != null) problem.printStackTrace(System.err);
        return switch (problem) {
            case BadInput bad -> say(bad.getMessage(), ExitCode.BAD_INPUT);
            case InvalidPathException _ -> say("That is not a possible file name.", ExitCode.BAD_INPUT);
            case HostBusy _ ->
                say(
                        "That host has no turn for another request of ours just now; try again in a minute.",
                        ExitCode.COULD_NOT_RUN);
            case CouldNotRun _, StoreFailure _ -> say(problem.getMessage(), ExitCode.COULD_NOT_RUN);
            case OutOfMemoryError _ ->
                say("Java ran out of memory; give it more with PLUMBLINE_JAVA_OPTS=-Xmx4g.", ExitCode.COULD_NOT_RUN);
            case IOException _, UncheckedIOException _ ->
                say("A file could not be read or written (" + problem.getMessage() + ").", ExitCode.COULD_NOT_RUN);
            default ->
                say(
                        "This is a bug in Plumbline (" + problem + "); PLUMBLINE_DEBUG=1 shows where.",
                        ExitCode.COULD_NOT_RUN);
        };
    }

    static int aboutUsage(ParameterException problem) {
        for (Throwable cause = problem.getCause(); cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInput bad) return about(bad);
        }
        var command = problem.getCommandLine().getCommandSpec();
        if (problem instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            // What follows an equals sign may be a password.
            return about(Spelling.unknown(
                    "option",
                    unmatched.getUnmatched().getFirst().split("=", 2)[0],
                    command.optionsMap().keySet()));
        }
        return say(
                String.valueOf(problem.getMessage()).replaceAll("\\.$", "") + "; see " + command.qualifiedName()
                        + " --help.",
                ExitCode.BAD_INPUT);
    }

    static int aboutLostOutput() {
        // A reader such as head has stopped on purpose, and needs no telling.
        if (Stdout.isPipe()) return ExitCode.COULD_NOT_RUN;
        return say("Standard output was closed or full before everything was written.", ExitCode.COULD_NOT_RUN);
    }

    static BadInput unknownCommand(String word, Set<String> commands) {
        if (word.contains(".") || word.contains("/"))
            return new BadInput("A command comes first, as in: plumbline audit " + word);
        return Spelling.unknown("command", word, commands);
    }

    private static int say(@Nullable String sentence, int exitCode) {
        System.err.println("plumbline: " + PlainText.oneLine(String.valueOf(sentence)));
        return exitCode;
    }
}
