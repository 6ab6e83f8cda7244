package dev.plumbline.cli.stored;

import dev.plumbline.cli.DataOption;
import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Workspace;
import dev.plumbline.core.audit.AuditState;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Erases an audit. */
@Command(
        name = "delete",
        description = "Erase an audit with all its evidence.",
        footer = "%nExample:%n  plumbline delete 3f9c")
public final class DeleteCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "An audit's id, the start of one, or last.")
    private String id = "";

    @Mixin
    private DataOption data = new DataOption();

    @Override
    public Integer call() {
        try (Workspace workspace = data.open()) {
            AuditState audit = workspace.find(id);
            workspace.delete(audit.key());
            System.out.println("Deleted audit " + audit.key() + " of " + audit.startUrl());
        }
        return ExitCode.DONE;
    }
}
