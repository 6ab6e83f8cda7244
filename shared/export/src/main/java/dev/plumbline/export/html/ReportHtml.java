package dev.plumbline.export.html;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.report.Report;
import dev.plumbline.export.diff.Comparison;
import org.jspecify.annotations.Nullable;

/** The report as HTML. The website and the single file use the same templates, which escape all text. */
public final class ReportHtml {
    private static final gg.jte.TemplateEngine TEMPLATES = gg.jte.TemplateEngine.createPrecompiled(
            null, gg.jte.ContentType.Html, ReportHtml.class.getClassLoader(), "dev.plumbline.export.html.jte");

    private ReportHtml() {}

    /** For a page of the website. {@code api} is the audit's address in the API, where its exports and evidence are. */
    public static String fragment(Report report, @Nullable Comparison comparison, String api) {
        return render("report", new ReportView(report, comparison, api));
    }

    /** The bot table, with the deciding lines marked in the file. */
    public static String access(AccessRow row) {
        return render("access", row);
    }

    static String document(Report report, @Nullable Comparison comparison) {
        return render("document", new ReportView(report, comparison, null));
    }

    private static String render(String template, Object model) {
        gg.jte.output.StringOutput html = new gg.jte.output.StringOutput();
        TEMPLATES.render(template + ".jte", model, html);
        return html.toString();
    }
}
