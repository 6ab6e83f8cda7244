package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class ImageScriptOnly extends Check {

    public ImageScriptOnly() {
        super(about("image-script-only", Category.IMAGES, Severity.WARNING)
                .title("Images that only a script loads")
                .why("Crawlers that run no JavaScript, as most AI crawlers do not, never see the image.")
                .fix("Put the address in src, and use loading=\"lazy\"."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Image image : page.facts().images()) {
            if (image.scriptOnly() != null)
                findings.add(page.url(), Words.quote(image.scriptOnly()) + " stands only in a data attribute.");
        }
    }
}
