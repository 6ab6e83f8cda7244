package dev.plumbline.core.checks.html;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Forwarders;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class CharsetMissing extends Check {

    public CharsetMissing() {
        super(about("charset-missing", Category.HTML, Severity.WARNING)
                .title("Pages that declare no character encoding")
                .why("Browsers and crawlers have to guess, and a wrong guess garbles the text.")
                .fix("Start the head with <meta charset=\"utf-8\">, or add the charset to the Content-Type header.")
                .yieldsTo("empty-html"));
    }

    @Override
    public void page(Page page, Findings findings) {
        if (page.facts().markup().charsetDeclared() || Forwarders.is(page)) return;
        if (page.site().isFolder())
            findings.notChecked(page.url(), "The file declares no encoding, but the live server's header may");
        else findings.add(page.url(), "Neither the Content-Type header nor the first 1,024 bytes name an encoding.");
    }
}
