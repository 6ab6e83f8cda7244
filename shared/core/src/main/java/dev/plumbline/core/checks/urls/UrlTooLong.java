package dev.plumbline.core.checks.urls;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.PercentEncoding;

@AutoService(Check.class)
public final class UrlTooLong extends Check {
    private final Threshold characters = threshold("characters", 200);

    public UrlTooLong() {
        super(about("url-too-long", Category.URLS, Severity.NOTICE)
                .title("Very long addresses")
                .why("They are hard to read and to share, and often carry parameters that the page does not need.")
                .fix("Keep new addresses short. Change a live one only with a redirect.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        String decoded = PercentEncoding.decode(page.url().toString());
        int length = decoded.codePointCount(0, decoded.length());
        if (length > characters.value()) findings.add(page.url(), "The address has " + length + " characters.");
    }
}
