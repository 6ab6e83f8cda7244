package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class ImageDimensionsMissing extends Check {

    public ImageDimensionsMissing() {
        super(about("image-dimensions-missing", Category.IMAGES, Severity.NOTICE)
                .title("Images that reserve no space")
                .why("Unless a stylesheet sizes the image, the page jumps when it arrives.")
                .fix("Give the img its width and height attributes."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Image image : page.facts().images()) {
            if (!image.sized() && !image.tiny() && image.picked() != null)
                findings.add(page.url(), image.picked() + " has no width and height.");
        }
    }
}
