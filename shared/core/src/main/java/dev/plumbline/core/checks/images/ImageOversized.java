package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.stage.Snapshot;

@AutoService(Check.class)
public final class ImageOversized extends Check {
    private final Threshold wastedBytes = threshold("bytes", 50_000);

    public ImageOversized() {
        super(about("image-oversized", Category.IMAGES, Severity.NOTICE)
                .title("Images far larger than they are shown")
                .why("Visitors download pixels that their screen never shows, which delays the page.")
                .fix("Offer smaller versions with srcset and sizes, or scale the file down.")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Snapshot.ShownImage image : page.rendered().images()) {
            if (image.zoomable() || image.naturalWidth() <= 2 * image.neededWidth()) continue;
            long wasted =
                    Math.round(image.bytes() * (1 - Math.pow((double) image.neededWidth() / image.naturalWidth(), 2)));
            if (wasted >= wastedBytes.value())
                findings.add(
                                image.url(),
                                "It is " + image.naturalWidth() + " pixels wide where " + image.neededWidth()
                                        + " are needed, which wastes about " + Words.size(wasted) + ".")
                        .source(page.url());
        }
    }
}
