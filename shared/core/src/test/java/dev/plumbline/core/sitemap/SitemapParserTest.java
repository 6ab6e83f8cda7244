package dev.plumbline.core.sitemap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SitemapParserTest {
    private static final String ENTRY = "<url><loc>https://example.com/café?a&amp;b</loc></url>";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1", "windows-1252"})
    void readsTheDeclaredEncoding(String encoding) {
        SitemapFile file = parse(("<?xml version='1.0' encoding='" + encoding + "'?><urlset>" + ENTRY + "</urlset>")
                .getBytes(Charset.forName(encoding)));
        assertThat(file.toString())
                .contains("https://example.com/caf%C3%A9?a&b")
                .doesNotContain("malformed");
    }

    @Test
    void keepsTheEntriesBeforeAWronglyEncodedByte() {
        byte[] bytes = ("<urlset>" + ENTRY + "\n<url><loc>?</loc></url></urlset>").getBytes(UTF_8);
        bytes[bytes.length - "?</loc></url></urlset>".length()] = (byte) 0xe9;
        assertThat(parse(bytes).toString()).contains("caf%C3%A9", "malformed at line 2");
    }

    @Test
    void expandsNoEntity(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "swordfish");
        String xml = "<?xml version='1.0'?><!DOCTYPE urlset [<!ENTITY a SYSTEM '" + secret.toUri() + "'>]><urlset>"
                + ENTRY + "<url><loc>https://example.com/&a;</loc></url></urlset>";
        assertThat(parse(xml.getBytes(UTF_8)).toString())
                .contains("caf%C3%A9", "malformed")
                .doesNotContain("swordfish");
    }

    private static SitemapFile parse(byte[] bytes) {
        return SitemapParser.parse(bytes, false, 1 << 20);
    }
}
