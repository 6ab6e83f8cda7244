package dev.plumbline.infra.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.testing.MockSite;
import dev.plumbline.core.testing.Reply;
import dev.plumbline.core.testing.ScriptedSite;
import dev.plumbline.infra.Emulated;
import dev.plumbline.infra.meter.Bill;
import java.util.Map;
import java.util.stream.IntStream;

/** Meters audits of a site whose pages are 60 KB, answer in 500 ms, and have one image each to check. */
final class Costs {
    private static final int PAGE_BYTES = 60_000;

    private Costs() {}

    static void standard() {
        System.out.println(
                "cost: 1,000 pages and 1,000 link checks\n" + meter(1_000, "").table());
    }

    /** A one-page audit gives the fixed costs, which are then counted once. */
    static void delayed() {
        String robots = "User-agent: *\nCrawl-delay: 10";
        Bill fixed = meter(1, robots);
        Bill further = meter(30, robots).plus(fixed, -1);
        System.out.println("cost-delayed: 1,000 pages under Crawl-delay: 10, scaled from 30\n"
                + fixed.plus(further, 999.0 / 29).table());
    }

    private static Bill meter(int pages, String robots) {
        try (MockSite site = new MockSite()
                        .otherwise(hit -> answer(hit.path(), pages).after(500))
                        .on("/robots.txt", Reply.text(robots));
                Emulated aws = new Emulated(3, Map.of())) {
            Report report = aws.await(
                    aws.start(AuditSettings.of(site.url("/p0"), Tier.DEEP).withPages(pages)));
            assertThat(report.pages()).hasSize(pages);
            assertThat(site.hits())
                    .filteredOn(hit -> hit.method().equals("HEAD"))
                    .hasSize(pages);
            System.out.println(aws.calls());
            return aws.bill();
        }
    }

    /** Forty links of navigation, ten to pages further on, and prose that compresses as poorly as real text. */
    private static Reply answer(String path, int pages) {
        if (path.endsWith(".png")) return Reply.of("image/png", new byte[20_000]);
        if (!path.matches("/p\\d+")) return Reply.status(404);
        int number = Integer.parseInt(path.substring(2));
        String links = ScriptedSite.links(
                IntStream.concat(IntStream.range(0, 40), IntStream.rangeClosed(10 * number + 1, 10 * number + 10))
                        .mapToObj(n -> "/p" + n % pages)
                        .toArray(String[]::new));
        StringBuilder body = new StringBuilder(
                "<nav>" + links + "</nav><h1>Page " + number + "</h1><img alt=Chart src=/i" + number + ".png>");
        for (int part = 0; body.length() < PAGE_BYTES; part++)
            body.append("<div class='row part'>" + ScriptedSite.prose(40, number * 1_000 + part) + "</div>");
        return Reply.page("Page " + number, body.toString());
    }
}
