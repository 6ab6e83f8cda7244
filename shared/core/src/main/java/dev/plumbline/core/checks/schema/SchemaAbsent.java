package dev.plumbline.core.checks.schema;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Redirects;
import java.util.Locale;

@AutoService(Check.class)
public final class SchemaAbsent extends Check {

    public SchemaAbsent() {
        super(about("schema-absent", Category.STRUCTURED_DATA, Severity.NOTICE)
                .title("Key pages without structured data")
                .why("Structured data tells search and AI crawlers plainly who or what the page is about.")
                .fix("Add JSON-LD: Organization or WebSite on the home page, and Product or Article on such pages.")
                .onIndexablePages()
                .needs(Needs.CONTENT_IN_HTML)
                .needs(Needs.WHOLE_PAGE)
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (!page.facts().structuredData().isAbsent() || Forwarders.is(page)) return;
        String type = requireNonNullElse(page.facts().social().type(), "").toLowerCase(Locale.ROOT);
        if (page.isHome() && (page.url().path().equals("/") || Redirects.isLocaleRoot(page.url())))
            findings.add(page.url(), "The home page has no JSON-LD, microdata or RDFa.");
        else if (type.equals("article") || type.startsWith("product"))
            findings.add(
                    page.url(), "Its og:type is " + Words.quote(type) + ", but it has no JSON-LD, microdata or RDFa.");
    }
}
