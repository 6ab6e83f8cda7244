package dev.plumbline.cli.access;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.input.UserFile;
import dev.plumbline.cli.output.Stdout;
import dev.plumbline.core.access.Policy;
import dev.plumbline.core.access.draft.RobotsFix;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.export.OutputFile;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Edits a robots.txt to state a policy. */
@Command(
        name = "fix",
        description = "Make the smallest edit of a robots.txt that gives a policy, and show it as a diff.",
        footer = {
            "",
            "Examples:",
            "  plumbline robots fix robots.txt --policy search=allow,ai-search=allow,training=block",
            "  plumbline robots fix robots.txt --policy training=block --write"
        })
final class RobotsFixCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The present file; - is standard input. Without one, a new file is made.")
    private @Nullable Path file;

    @Option(
            names = "--policy",
            required = true,
            paramLabel = "POLICY",
            description =
                    "KIND=allow|block or TOKEN=allow|block, with commas. Kinds: search, ai-search, user-fetch, training.")
    private String policy = "";

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "Write the result to this new file; - is standard output.")
    private @Nullable Path out;

    @Option(
            names = {"--write", "--force"},
            description = "Replace FILE, or an --out file that exists.")
    private boolean overwrite;

    @Override
    public Integer call() throws IOException {
        Policy wanted = Policy.parse(policy);
        Path target = out != null ? out : overwrite ? file : null;
        if (overwrite && target == null) throw new BadInput("--write needs a file to replace.");
        boolean toStdout = target != null && target.toString().equals("-");
        if (target != null && !toStdout && !overwrite && Files.exists(target))
            throw new BadInput(target + " exists; add --write to replace it.");
        RobotsFix fix = RobotsFix.of(file == null ? new byte[0] : UserFile.bytes(file), wanted, "robots.txt");
        PrintStream diff = toStdout ? System.err : System.out;
        // A diff that is piped must stay exact, for patch to take it.
        fix.diff().forEach(line -> diff.println(toStdout || Stdout.isTerminal() ? PlainText.oneLine(line) : line));
        fix.notes().forEach(note -> System.err.println(PlainText.oneLine(note)));
        if (toStdout) System.out.write(fix.file());
        else if (target != null && (fix.changed() || !target.equals(file)))
            OutputFile.write(target, stream -> stream.write(fix.file()));
        if (!fix.changed()) System.err.println("The file states this policy already.");
        else if (target == null)
            System.err.println(
                    "Checked: the policy holds after this edit, and no other bot's verdicts change. Nothing was written; add --write or --out.");
        else if (!toStdout) System.err.println("Checked, and written to " + PlainText.oneLine(target.toString()) + ".");
        return ExitCode.DONE;
    }
}
