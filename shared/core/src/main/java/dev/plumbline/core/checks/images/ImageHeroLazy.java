package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.stage.Snapshot;
import java.util.Comparator;

@AutoService(Check.class)
public final class ImageHeroLazy extends Check {
    /** A logo or a thumbnail is not what the visitor waits for. */
    private final Threshold screenShare = threshold("share", 0.1);

    public ImageHeroLazy() {
        super(about("image-hero-lazy", Category.IMAGES, Severity.NOTICE)
                .title("The main image loads lazily")
                .why(
                        "The browser holds a lazy image back until the layout is known, so the largest thing on the first screen comes late.")
                .fix("Remove loading=\"lazy\" from that image, and consider fetchpriority=\"high\".")
                .needs(Needs.RENDERING));
    }

    @Override
    public void page(Page page, Findings findings) {
        page.rendered().images().stream()
                .max(Comparator.comparingDouble(Snapshot.ShownImage::firstScreenShare))
                .filter(image -> image.lazy() && image.firstScreenShare() >= screenShare.value())
                .ifPresent(image -> findings.add(
                        page.url(), image.url() + " is the largest image on the first screen, and has loading=lazy."));
    }
}
