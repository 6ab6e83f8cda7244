package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class ImageAltMissing extends Check {

    public ImageAltMissing() {
        super(about("image-alt-missing", Category.IMAGES, Severity.WARNING)
                .title("Images without alt text")
                .why("Screen readers read out the file name, and search engines learn nothing of the image.")
                .fix("Describe the image in an alt attribute; give a decoration alt=\"\"."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Image image : page.facts().images()) {
            if (image.alt() == null && !image.needsNoAlt() && !image.tiny())
                findings.add(
                        page.url(),
                        (image.picked() == null ? "An inline image" : image.picked()) + " has no alt attribute.");
        }
    }
}
