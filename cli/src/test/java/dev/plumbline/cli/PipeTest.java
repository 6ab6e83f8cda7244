package dev.plumbline.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library speaks up once in a JVM, so each of these needs a new one. */
class PipeTest extends CommandTest {
    @ParameterizedTest
    @CsvSource({"pdf, %PDF", "xlsx, PK", "json, {", "junit, <?xml"})
    void aPipeGetsTheReportAndNothingElse(String format, String start) throws IOException {
        audit();
        Process show = process("show", "last", "--format", format)
                .redirectErrorStream(true)
                .start();
        assertThat(new String(show.getInputStream().readAllBytes(), ISO_8859_1)).startsWith(start);
    }

    @Test
    void aReaderThatStopsGetsNoComplaint() throws IOException {
        Process list = process("list", "--format", "json").start();
        list.getInputStream().close();
        assertThat(list.getErrorStream()).isEmpty();
        assertThat(list.onExit().join().exitValue()).isEqualTo(ExitCode.COULD_NOT_RUN);
    }
}
