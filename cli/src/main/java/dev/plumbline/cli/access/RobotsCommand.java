package dev.plumbline.cli.access;

import picocli.CommandLine.Command;

/** Groups the commands that work on a robots.txt file. */
@Command(
        name = "robots",
        description = "Try a draft robots.txt, or edit one to state a policy.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {RobotsTestCommand.class, RobotsFixCommand.class})
public final class RobotsCommand {}
