package dev.plumbline.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressListTest {
    private static final List<String> CLEAN = List.of("shop.test", "bücher.test");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop.test\nbücher.test",
                "\uFEFF shop.test \r\n\r\nbücher.test\r\n",
                "shop.test\rbücher.test\r",
                "shop.test, bücher.test",
                "shop.test bücher.test",
                "# Clients\nshop.test\nbücher.test",
                "Client list 2027\n\nDomain\nshop.test\nbücher.test",
                "Name,Website,Contact\n\"Shop, Inc.\",shop.test,a@shop.test\nBücher GmbH,bücher.test,b@c.test",
                "sep=;\nKunden;;\nName;Umsatz;Adresse\nShop;1,5;shop.test\n;;\nBücher;2.5;bücher.test",
                "1\tshop.test\tseen\n2\tbücher.test\t",
                "Agency|Domain\nagency.test|shop.test\nagency.test|bücher.test"
            })
    void aListAsPeopleKeepItGivesTheCleanOne(String list) {
        assertThat(AddressList.read(list.getBytes(UTF_8), null)).isEqualTo(CLEAN);
        assertThat(AddressList.read(list.replace("\uFEFF", "").getBytes(StandardCharsets.UTF_16), null))
                .isEqualTo(CLEAN);
    }

    @Test
    void aBadEntryKeepsItsPlace() {
        assertThat(AddressList.read("no good\nshop.test\n\"open quote\nother.test".getBytes(UTF_8), null))
                .containsExactly("no good", "shop.test", "\"open quote", "other.test");
    }

    @Test
    void anAmbiguousColumnNamesTheCandidates() {
        byte[] list = "Client,Rival\nshop.test,a.test\nbücher.test,b.test".getBytes(UTF_8);
        assertThatThrownBy(() -> AddressList.read(list, null)).hasMessageContaining("1 (Client), 2 (Rival)");
        assertThat(AddressList.read(list, "client")).isEqualTo(CLEAN);
    }
}
