package dev.plumbline.core.checks.content;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.TextFacts;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class ContentGarbledEncoding extends Check {
    private final Threshold characters = threshold("characters", 3);

    public ContentGarbledEncoding() {
        super(about("content-garbled-encoding", Category.CONTENT, Severity.WARNING)
                .title("Garbled characters")
                .why("Readers and search engines get nonsense in place of accents and quotation marks.")
                .fix("Store and serve the text as UTF-8, and declare that in the Content-Type header."));
    }

    @Override
    public void page(Page page, Findings findings) {
        TextFacts text = page.facts().text();
        if (text.garbled() >= characters.value() && text.garbledSample() != null)
            findings.add(
                    page.url(),
                    text.garbled() + " characters are garbled, as in " + Words.quote(text.garbledSample()) + ".");
    }
}
