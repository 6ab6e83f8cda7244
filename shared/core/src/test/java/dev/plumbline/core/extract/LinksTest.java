package dev.plumbline.core.extract;

import static dev.plumbline.core.extract.Extracted.factsOf;
import static dev.plumbline.core.extract.Extracted.url;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinksTest {
    @Test
    void anchorsForOneTargetAreOneLink() {
        String html = """
                <nav><a href="/a#x" rel="NoFollow noopener">One</a></nav>
                <a href=" ../a#Цены "> Two <b>words</b></a><a href=/a#x></a>""";
        assertThat(factsOf(html).links())
                .containsExactly(new Link(
                        url("/a"),
                        List.of("One", "Two words"),
                        List.of("x", "%D0%A6%D0%B5%D0%BD%D1%8B"),
                        3,
                        true,
                        true,
                        true,
                        true,
                        false,
                        false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<a href=/a aria-label=Cart>3</a>",
                "<a href=/a title=Cart></a>",
                "<a href=/a><img src=c.png alt=Cart></a>",
                "<a href=/a><svg><title>Cart</title></svg></a>",
                "<a href=/a><i aria-label=Cart></i></a>",
                "<div hidden><a href=/a>Cart</a></div>",
                "<map><area href=/a alt=Cart></map>"
            })
    void findsTheAccessibleName(String html) {
        assertThat(factsOf(html).links().getFirst().texts()).containsExactly("Cart");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <a href="http://exa mple.test/">                  | UNPARSABLE
            <a href="https//example.test/">                   | UNPARSABLE
            <a href="htp://example.test/">                    | UNPARSABLE
            <a href="www.example.test/a">                     | HOST_WITHOUT_SCHEME
            <a href="desk@example.test">                      | EMAIL_WITHOUT_SCHEME
            <a href="file:///C:/menu.pdf">                    | LOCAL_FILE
            <a href="javascript:goTo('products')">            | SCRIPTED
            <div onclick="location.href='/products'">         | SCRIPTED
            <a routerLink="/products">                        | SCRIPTED
            """)
    void aBadLinkIsNotFollowed(String html, BadLink.Fault fault) {
        PageFacts facts = factsOf(html);
        assertThat(facts.badLinks()).extracting(BadLink::fault).containsExactly(fault);
        assertThat(facts.links()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<a href=tel:+15550100>",
                "<a href=whatsapp://send>",
                "<a href=logo@2x.png>",
                "<a href=www.html>",
                "<a href=javascript:void(0) onclick=toggleMenu()>",
                "<button onclick=\"location.href='/a'\">",
                "<div onclick=\"location='/a'\"><a href=/a>A</a>",
                "<a routerLink=/a href=/a>"
            })
    void otherSchemesFilesAndTogglesAreNoFault(String html) {
        assertThat(factsOf(html).badLinks()).isEmpty();
    }

    @Test
    void aFolderNamedLikeAHostIsStillFollowed() {
        PageFacts facts = factsOf("<a href=jdk.net/index.html>");
        assertThat(facts.badLinks().getFirst().target())
                .isEqualTo(facts.links().getFirst().target());
    }

    @Test
    void keepsSeventeenThousandLinksAndTheirAnchors() {
        PageFacts facts = factsOf(IntStream.range(0, 17_000)
                .mapToObj(i -> "<a id=n" + i + " href=/p" + i + ">Page</a>")
                .collect(Collectors.joining("", "<a name=old></a>", "")));
        assertThat(facts.links()).hasSize(17_000);
        assertThat(List.of("n0", "n16999", "old")).allMatch(facts.anchors()::contains);
        assertThat(facts.anchors().contains("n17000")).isFalse();
    }

    @Test
    void aPhonePicksFromASrcsetWhoseAddressesHoldCommas() {
        String html = "<img src=/a.png srcset='/w_400,q/b 400w, /w_800,q/b 800w,/c, data:image/png;base64,AA 9x,'>";
        assertThat(factsOf(html).images().getFirst().sources())
                .containsExactly(url("/w_800,q/b"), url("/a.png"), url("/w_400,q/b"), url("/c"));
    }
}
