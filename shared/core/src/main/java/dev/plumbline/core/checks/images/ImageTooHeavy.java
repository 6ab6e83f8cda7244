package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import java.util.LinkedHashSet;
import java.util.Set;

@AutoService(Check.class)
public final class ImageTooHeavy extends Check {
    private final Threshold bytes = threshold("bytes", 300_000);
    private final Set<Address> picked = new LinkedHashSet<>();

    public ImageTooHeavy() {
        super(about("image-too-heavy", Category.IMAGES, Severity.WARNING)
                .title("Heavy images")
                .why("The page is slow to appear on a phone, and uses up the visitor's data.")
                .fix("Compress the image, serve WebP or AVIF, and offer smaller sizes with srcset."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Image image : page.facts().images()) {
            if (image.picked() != null) picked.add(page.site().asset(image.picked()));
        }
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address image : picked) {
            Address end = image.end();
            if (!end.isSuccess() || end.isPage()) continue;
            if (end.wireBytes() > bytes.value() && !end.headOnly())
                findings.add(image.url(), "It transfers " + Words.size(end.wireBytes()) + ".")
                        .withReferrers();
            else if (end.headOnly()
                    ? end.wireBytes() < 0 || end.wireBytes() > bytes.value()
                    : end.isTruncated() && end.bytes() < 0)
                findings.notChecked(image.url(), "An image's size is not known");
        }
    }
}
