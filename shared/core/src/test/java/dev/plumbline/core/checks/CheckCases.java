package dev.plumbline.core.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The cases of some checks: for each, a site on which it fires, and its trap, a site that only looks as if it should. */
abstract class CheckCases {
    final Map<String, Case> cases = new LinkedHashMap<>();

    static final class Case {
        final String id;
        final List<DynamicTest> firing = new ArrayList<>();
        final List<DynamicTest> traps = new ArrayList<>();

        Case(String id) {
            this.id = id;
        }

        Case fires(ScriptedSite site, String... addresses) {
            firing.add(DynamicTest.dynamicTest(
                    id + " fires",
                    () -> assertThat(site.flagged(id))
                            .as(id + " fires")
                            .isNotEmpty()
                            .containsExactly(addresses)));
            return this;
        }

        Case spares(String trap, ScriptedSite site) {
            traps.add(DynamicTest.dynamicTest(
                    id + " spares " + trap,
                    () -> assertThat(site.flagged(id))
                            .as(id + " spares " + trap)
                            .isEmpty()));
            return this;
        }
    }

    final Case check(String id) {
        return cases.computeIfAbsent(id, Case::new);
    }

    @TestFactory
    final Stream<DynamicTest> all() {
        return cases.values().stream().flatMap(one -> Stream.concat(one.firing.stream(), one.traps.stream()));
    }

    static ScriptedSite site() {
        return ScriptedSite.site();
    }

    static ScriptedSite local(String head, String body) {
        return ScriptedSite.site("http://127.0.0.1:8000/")
                .settings(settings -> settings.with(Trust.LOCAL))
                .page("/", head, body);
    }

    static ScriptedSite home(Reply reply) {
        return site().page("/", reply);
    }

    static ScriptedSite head(String head) {
        return site().page("/", head, "<p>Welcome</p>");
    }

    static ScriptedSite body(String body) {
        return site().page("/", body);
    }

    static ScriptedSite raw(String document) {
        return home(Reply.html(document));
    }

    static ScriptedSite header(String name, String value) {
        return home(doc("").with(name, value));
    }

    static ScriptedSite robots(String file) {
        return site().robots(file).page("/", links("/a"));
    }

    /** A home page that links to /a. */
    static ScriptedSite linked(Reply answer) {
        return body(links("/a")).page("/a", answer);
    }

    /** A home page that links to /a, which has this in its head. */
    static ScriptedSite linked(String head) {
        return body(links("/a")).page("/a", head, prose(120, 9));
    }

    static ScriptedSite pages(int count, IntFunction<String> path, IntFunction<Reply> reply) {
        ScriptedSite site = body(links(IntStream.range(0, count).mapToObj(path).toArray(String[]::new)));
        IntStream.range(0, count).forEach(n -> site.page(path.apply(n), reply.apply(n)));
        return site;
    }

    static Reply doc(String head) {
        return doc(head, "<p>Welcome</p>");
    }

    static Reply doc(String head, String body) {
        return ScriptedSite.document(head, body);
    }

    static String links(String... targets) {
        return ScriptedSite.links(targets);
    }

    static String prose(int words, int seed) {
        return ScriptedSite.prose(words, seed);
    }

    static String meta(String name, String content) {
        return "<meta name='" + name + "' content='" + content + "'>";
    }

    static String rel(String rel, String href) {
        return "<link rel=" + rel + " href='" + href + "'>";
    }

    static String canonical(String path) {
        return rel("canonical", "{origin}" + path);
    }

    static String noindex() {
        return meta("robots", "noindex");
    }

    static Reply bytes(String type, int size) {
        return Reply.of(type, new byte[size]);
    }
}
