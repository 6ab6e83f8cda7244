package dev.plumbline.cli.stored;

import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Library;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.core.base.PlainText;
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
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() {
        try (Library library = place.library()) {
            System.out.println("Deleted audit " + PlainText.oneLine(library.delete(id)));
        }
        return ExitCode.DONE;
    }
}
