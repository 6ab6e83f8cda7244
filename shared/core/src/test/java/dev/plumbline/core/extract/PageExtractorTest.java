package dev.plumbline.core.extract;

import static dev.plumbline.core.extract.Extracted.factsOf;
import static dev.plumbline.core.extract.Extracted.url;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.store.Codec;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageExtractorTest {
    private static final String FULL = """
            <!doctype html><html lang=en><title> Day
              tours </title><meta name=Description content="By boat"><meta name=robots content=noarchive>
            <link rel=canonical href="/tours/day"><link rel=stylesheet href=site.css><link rel=preconnect href=/hint>
            <meta property=og:image content=/share.png><script src=app.js></script>
            <script type="application/ld+json">{"@context":"https://schema.org","@type":"Product","offers":{"price":3}}</script>
            <h1 id=top>Tours</h1><a href="night#late">Night</a><img src=boat.png alt=Boat><iframe src=/map></iframe>
            <form action=/book><input type=password></form><a href="http://[">Bad</a>""";

    @Test
    void factsSurviveStorage() {
        PageFacts facts = factsOf(FULL, "refresh", "5; url=/later");
        assertThat(Codec.decode(Codec.encode(facts), PageFacts.class)).isEqualTo(facts);
        assertThat(facts.title()).isEqualTo("Day tours");
        assertThat(facts.description()).isEqualTo("By boat");
        assertThat(facts.forms()).containsExactly(new Form(url("/book"), true));
    }

    @Test
    void outlinksAreSortedByUse() {
        assertThat(factsOf(FULL).outlinks())
                .isEqualTo(new Outlinks(
                        List.of(url("/tours/night"), url("/map"), url("/tours/day")),
                        List.of(url("/tours/boat.png")),
                        List.of(url("/share.png")),
                        List.of(url("/tours/site.css"), url("/tours/app.js"))));
    }

    @Test
    void aBaseAppliesToWhatComesBeforeIt() {
        assertThat(factsOf("<link rel=stylesheet href=a.css><base href=/board/>")
                        .outlinks()
                        .code())
                .containsExactly(url("/board/a.css"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text/html; charset=ISO-8859-1 | windows-1252 | <meta charset=utf-8>      | Crêpes – l’été
            text/html                     | windows-1252 | <meta charset=latin1>     | Crêpes – l’été
            text/html                     | windows-31j  | <meta charset=Shift_JIS>  | 図書館①
            text/html; charset=nonsense   | UTF-8        | <meta charset=utf-16>     | Crêpes
            text/html; charset=a b        | UTF-8        | <meta charset=-x>         | Crêpes
            text/html; charset=latin1     | UTF-16       | <meta charset=koi8-r>     | Crêpes
            text/html                     | KOI8-R       | <meta http-equiv=content-type content="text/html; charset=koi8-r"> | Цены
            """)
    void decodesAsABrowserDoes(String type, String encoding, String meta, String title) {
        byte[] html = (meta + "<title>" + title + "</title>").getBytes(Charset.forName(encoding));
        assertThat(factsOf(html, Analysis.STANDARD, "content-type", type).title())
                .isEqualTo(title);
    }

    @Test
    void aTrackingPixelInNoscriptDoesNotEndTheHead() {
        PageFacts facts =
                factsOf("<head><noscript><img src=/px height=1 width=1></noscript><link rel=canonical href=/a></head>");
        assertThat(facts.relations().getFirst().source()).isEqualTo(Source.HEAD);
        assertThat(facts.markup().earlyHeadEnd()).isNull();
    }

    @Test
    void readsTheLinkHeader() {
        PageFacts facts = factsOf(
                "<base href=/other/>",
                "link",
                "<a,b>; title=\"x, <y>\"; rel=\"canonical\", </de>; rel=alternate; hreflang=de, </f.woff>; rel=preload");
        assertThat(facts.relations())
                .containsExactly(
                        new Relation(Relation.Kind.CANONICAL, Source.HEADER, "a,b", url("/tours/a,b"), null, null),
                        new Relation(Relation.Kind.HREFLANG, Source.HEADER, "/de", url("/de"), "de", null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0;url=/new", "0; URL='/new'", "0, /new", " 0.5 ; url = /new "})
    void readsARefresh(String content) {
        assertThat(factsOf("<meta http-equiv=Refresh content=\"" + content + "\">")
                        .refresh())
                .isEqualTo(new Refresh(0, url("/new"), Source.HEAD));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<meta http-equiv=refresh content=30>",
                "<meta http-equiv=refresh content='30; url=day'>",
                "<noscript><meta http-equiv=refresh content='0; url=/plain'></noscript>"
            })
    void reloadsAndFallbacksAreNoRefresh(String html) {
        assertThat(factsOf(html).refresh()).isNull();
    }

    @Test
    void aChallengeIsKnownByItsMarksButAnArticleOnOneIsNot() {
        String mark = "<script>window._cf_chl_opt={}</script>";
        assertThat(factsOf(mark).botWall()).contains("Cloudflare");
        assertThat(factsOf("<p>Hi", "cf-mitigated", "challenge").botWall()).isEqualTo("cf-mitigated: challenge");
        assertThat(factsOf(mark + "word ".repeat(400)).botWall()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"<div>", "<b>", "<h1><div>", "<svg><a href=/x>", "<div id=root>", "<picture><img src=a>"})
    void survivesAHundredThousandNestedTags(String tag) {
        assertThat(factsOf("<title>Deep</title>" + tag.repeat(100_000) + "end")
                        .text()
                        .words())
                .isEqualTo(1);
    }

    @Property(tries = 300, seed = "7")
    void anyTagSoupGivesFactsThatCanBeStored(@ForAll("soup") String html) {
        PageFacts facts = factsOf(html);
        assertThat(Codec.decode(Codec.encode(facts), PageFacts.class)).isEqualTo(facts);
        assertThat(facts.text().mainWords())
                .isBetween(facts.text().noSnippetWords(), facts.text().words());
    }

    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(
                        "<a href=\"",
                        "<img srcset=\"",
                        "<meta name=robots content=\"",
                        "<base href=\"",
                        "\">",
                        "</a>",
                        "<meta http-equiv=refresh content=\"0;",
                        "<script type=application/ld+json>",
                        "</script>",
                        "{\"@graph\":",
                        "{\"price\":",
                        "[",
                        "]",
                        "}",
                        "{{",
                        "1",
                        "w",
                        ",",
                        ":",
                        "#",
                        "/",
                        ".",
                        " ",
                        "@",
                        "<head>",
                        "</head>",
                        "<title>",
                        "</title>",
                        "<main>",
                        "<svg>",
                        "<h1>",
                        "<frameset>",
                        "<table>",
                        "<div data-nosnippet>",
                        "Ã©",
                        "😀",
                        "図書館の案内",
                        "\0",
                        "http:",
                        "<template>",
                        "<noscript>")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }
}
