package dev.plumbline.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints the shell's completion script. */
@Command(
        name = "completion",
        description = "Print a completion script for bash or zsh.",
        footer = "%nExample:%n  source <(plumbline completion)")
final class CompletionCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        System.out.print(AutoComplete.bash(
                "plumbline", Main.commandLine(Commands.byName().keySet())));
        return ExitCode.DONE;
    }
}
