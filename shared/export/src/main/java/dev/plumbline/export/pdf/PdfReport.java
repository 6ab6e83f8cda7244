package dev.plumbline.export.pdf;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.BotAccess;
import dev.plumbline.core.access.EffectivePolicy;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.report.Severity;
import dev.plumbline.export.Export;
import dev.plumbline.export.diff.Comparison;
import dev.plumbline.export.summary.BotGroup;
import dev.plumbline.export.summary.Example;
import dev.plumbline.export.summary.Overview;
import dev.plumbline.export.summary.Tone;
import dev.plumbline.export.summary.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** What the PDF says, in the order that a client reads it. */
record PdfReport(Flow flow, Report report, Overview overview) {
    private static final Flow.Style TITLE = new Flow.Style(22, Flow.INK, true);
    private static final Flow.Style HEADING = new Flow.Style(14, Flow.INK, true);
    private static final Flow.Style STRONG = new Flow.Style(10, Flow.INK, true);
    private static final Flow.Style BODY = new Flow.Style(9.5f, Flow.INK, false);
    private static final Flow.Style SMALL = new Flow.Style(8.5f, Flow.MUTED, false);
    private static final int COLUMN = 58;
    private static final int WIDE_COLUMN = 120;

    static void write(Export export, OutputStream out) throws IOException {
        Overview overview = new Overview(export.report());
        String title = "Audit of " + Words.clip(overview.site(), 70);
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(title);
            try (Flow flow = new Flow(document, "Plumbline · " + title)) {
                PdfReport pdf = new PdfReport(flow, export.report(), overview);
                pdf.opening(title, export.comparison());
                pdf.bots();
                pdf.findings();
                pdf.notChecked();
            }
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            document.save(file);
            file.writeTo(out);
        }
        out.flush();
    }

    private void opening(String title, @Nullable Comparison comparison) throws IOException {
        flow.text(0, TITLE, title);
        flow.text(
                0,
                SMALL,
                Words.date(report.endedAt()) + " · " + Words.count(overview.pagesRead(), "page") + " · "
                        + overview.tally());
        flow.gap(14, 0);
        if (report.score() != null)
            flow.text(0, TITLE.in(colour(Tone.ofScore(report.score()))), "Score " + report.score() + " of 100");
        String stop = overview.stop();
        if (stop != null) flow.text(0, BODY, stop);
        if (comparison != null)
            flow.text(0, BODY, "Since " + Words.date(comparison.before().endedAt()) + ": " + comparison.headline());
        if (!overview.fixFirst().isEmpty()) heading("Fix first");
        for (Issue issue : overview.fixFirst()) {
            headline(issue);
            flow.text(COLUMN, BODY, issue.fix());
        }
        if (report.score() != null) heading("Score by category");
        for (Map.Entry<String, Integer> category : overview.categoryScores()) {
            flow.label(0, BODY, Words.category(category.getKey()));
            flow.bar(WIDE_COLUMN, 300, 0xe9e7e1);
            flow.bar(WIDE_COLUMN, 3f * category.getValue(), colour(Tone.ofScore(category.getValue())));
            flow.text(WIDE_COLUMN + 310, BODY, category.getValue().toString());
        }
    }

    private void bots() throws IOException {
        AccessRow access = report.aiAccess();
        heading("Search and AI crawlers");
        if (access.effectivePolicy() != null) {
            for (EffectivePolicy.Finding use : access.effectivePolicy().uses()) flow.text(0, BODY, use.sentence());
        }
        for (BotGroup group : BotGroup.of(access.bots())) {
            flow.gap(8, 50);
            flow.text(0, STRONG, group.label() + ": " + group.verdict());
            for (BotAccess bot : group.bots()) {
                flow.label(0, BODY, bot.token());
                flow.label(WIDE_COLUMN, BODY.in(colour(group.tone(bot))), Words.capitalised(bot.verdict()));
                flow.text(WIDE_COLUMN + COLUMN, BODY.in(Flow.MUTED), BotGroup.reason(bot));
            }
        }
        flow.gap(8, 0);
        for (String remark : BotGroup.remarks(access)) flow.text(0, BODY, remark);
        flow.text(0, SMALL, AccessRow.CAVEAT);
    }

    private void findings() throws IOException {
        if (!report.issues().isEmpty()) heading("All findings");
        for (Issue issue : report.issues()) {
            headline(issue);
            flow.text(COLUMN, BODY, issue.why());
            flow.text(COLUMN, BODY, "Fix: " + issue.fix());
            List<Example> examples = Example.of(issue);
            int shown = Math.min(examples.size(), issue.severity() == Severity.NOTICE ? 3 : 10);
            for (Example one : examples.subList(0, shown)) {
                flow.gap(2, 0);
                flow.text(
                        COLUMN,
                        SMALL,
                        Words.clip(one.subject(overview), 200) + " — " + Words.clip(one.evidence(), 300) + " "
                                + Words.clip(one.whereabouts(overview, 2), 300));
            }
            if (examples.size() > shown)
                flow.text(
                        COLUMN,
                        SMALL,
                        "And " + Words.number(examples.size() - shown) + " more, which the spreadsheet lists.");
        }
    }

    private void notChecked() throws IOException {
        if (!report.notChecked().isEmpty()) heading("Not checked");
        for (Map.Entry<String, List<String>> reason : overview.notChecked().entrySet()) {
            flow.gap(4, 30);
            flow.text(0, BODY, reason.getKey());
            flow.text(0, SMALL, Words.some(reason.getValue(), 20, String::valueOf));
        }
    }

    private void heading(String text) throws IOException {
        flow.gap(20, 90);
        flow.text(0, HEADING, text);
        flow.gap(3, 0);
    }

    private void headline(Issue issue) throws IOException {
        flow.gap(8, 56);
        flow.label(0, STRONG.in(colour(Tone.of(issue.severity()))), Words.capitalised(issue.severity()));
        flow.text(COLUMN, STRONG, issue.title() + " (" + Overview.reach(issue) + ")");
    }

    private static int colour(Tone tone) {
        return switch (tone) {
            case ERROR -> 0xb3261e;
            case WARNING -> 0xa66a00;
            case NOTICE -> 0x44607f;
            case GOOD -> 0x1c6e45;
            case NEUTRAL -> Flow.MUTED;
        };
    }
}
