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
public final class ImageLegacyFormat extends Check {
    private static final Set<String> OLD_TYPES = Set.of("image/jpeg", "image/png", "image/gif");
    private final Threshold bytes = threshold("bytes", 100_000);
    private final Set<Address> withoutAlternative = new LinkedHashSet<>();

    public ImageLegacyFormat() {
        super(about("image-legacy-format", Category.IMAGES, Severity.NOTICE)
                .title("Large images in an old format")
                .why("WebP and AVIF show the same picture in far fewer bytes.")
                .fix("Convert the image, or offer a modern one in a <picture> element.")
                .yieldsTo("image-too-heavy"));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Image image : page.facts().images()) {
            if (image.picked() != null && !image.modernOffered())
                withoutAlternative.add(page.site().asset(image.picked()));
        }
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address image : withoutAlternative) {
            Address end = image.end();
            if (end.isSuccess()
                    && !end.headOnly()
                    && OLD_TYPES.contains(end.mediaType())
                    && end.wireBytes() > bytes.value())
                findings.add(image.url(), "It is " + Words.size(end.wireBytes()) + " of " + end.mediaType() + ".")
                        .withReferrers();
        }
    }
}
