package dev.plumbline.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.base.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("report.json"), "old");

        assertThatThrownBy(() -> OutputFile.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessage("Cannot write " + file + ": No space left on device.");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("report.json");
    }

    @Test
    void makesMissingFolders() {
        Path file = folder.resolve("a/b/report.txt");

        OutputFile.write(file, out -> out.write('x'));

        assertThat(file).hasContent("x");
    }

    @Test
    void writesThroughALink() throws IOException {
        Path target = Files.writeString(folder.resolve("target"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("latest"), target);

        OutputFile.write(link, out -> out.write('x'));

        assertThat(link).isSymbolicLink();
        assertThat(target).hasContent("x");
    }

    @Test
    void refusesAPathThatCannotBeAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "");

        assertThatThrownBy(() -> OutputFile.check(folder)).hasMessageEndingWith("it is a folder.");
        assertThatThrownBy(() -> OutputFile.check(file.resolve("a/b"))).hasMessageEndingWith("file is not a folder.");
    }
}
