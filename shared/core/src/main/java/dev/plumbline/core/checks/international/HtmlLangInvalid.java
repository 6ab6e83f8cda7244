package dev.plumbline.core.checks.international;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.HashMap;
import java.util.Map;

@AutoService(Check.class)
public final class HtmlLangInvalid extends Check {
    private final Map<String, Boolean> judged = new HashMap<>();

    public HtmlLangInvalid() {
        super(about("html-lang-invalid", Category.INTERNATIONAL, Severity.WARNING)
                .title("Invalid language tags")
                .why("Browsers and screen readers ignore a tag that they do not know.")
                .fix("Use a BCP 47 tag, with a hyphen, such as en or en-US."));
    }

    @Override
    public void page(Page page, Findings findings) {
        String lang = page.facts().metadata().lang();
        if (lang != null && !lang.isBlank() && !judged.computeIfAbsent(lang.strip(), LanguageTags::isBcp47))
            findings.add(page.url(), "lang is " + Words.quote(lang) + ".");
    }
}
