package dev.plumbline.cli;

import dev.plumbline.cli.access.AccessCommand;
import dev.plumbline.cli.access.RobotsCommand;
import dev.plumbline.cli.audit.AuditCommand;
import dev.plumbline.cli.audit.ResumeCommand;
import dev.plumbline.cli.site.AdminCommand;
import dev.plumbline.cli.site.ServeCommand;
import dev.plumbline.cli.site.VerifyCommand;
import dev.plumbline.cli.stored.AiCommand;
import dev.plumbline.cli.stored.DeleteCommand;
import dev.plumbline.cli.stored.DiffCommand;
import dev.plumbline.cli.stored.ListCommand;
import dev.plumbline.cli.stored.ShowCommand;
import java.util.LinkedHashMap;
import java.util.Map;

/** The commands, in the order of the help text. */
final class Commands {
    private Commands() {}

    /** Classes and not instances, because reading a command's options is slow enough to do for one only. */
    static Map<String, Class<?>> byName() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("audit", AuditCommand.class);
        commands.put("access", AccessCommand.class);
        commands.put("robots", RobotsCommand.class);
        commands.put("list", ListCommand.class);
        commands.put("show", ShowCommand.class);
        commands.put("diff", DiffCommand.class);
        commands.put("resume", ResumeCommand.class);
        commands.put("delete", DeleteCommand.class);
        commands.put("ai", AiCommand.class);
        commands.put("checks", ChecksCommand.class);
        commands.put("verify", VerifyCommand.class);
        commands.put("serve", ServeCommand.class);
        commands.put("admin", AdminCommand.class);
        commands.put("completion", CompletionCommand.class);
        return commands;
    }
}
