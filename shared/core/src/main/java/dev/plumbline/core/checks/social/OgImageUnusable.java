package dev.plumbline.core.checks.social;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.extract.ImageSize;
import dev.plumbline.core.extract.Social;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

@AutoService(Check.class)
public final class OgImageUnusable extends Check {
    private static final int SMALLEST_SIDE = 200;
    private final Set<Address> images = new LinkedHashSet<>();

    public OgImageUnusable() {
        super(about("og-image-unusable", Category.SOCIAL, Severity.WARNING)
                .title("Preview images that cannot be used")
                .why("A shared link appears without its picture.")
                .fix("Give og:image the full address of an image of at least 200 by 200 pixels.")
                .yieldsTo("image-broken"));
    }

    @Override
    public void page(Page page, Findings findings) {
        Social social = page.facts().social();
        if (social.image() == null) return;
        if (social.imageUrl() == null
                || !social.image().toLowerCase(Locale.ROOT).startsWith("http"))
            findings.add(page.url(), "og:image is " + Words.quote(social.image()) + ", not a full address.");
        else images.add(page.site().asset(social.imageUrl()));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address image : images) {
            Address end = image.end();
            BodySample sample = end.sample();
            ImageSize size = sample == null ? null : sample.size();
            String fault = null;
            if (end.isGone()) fault = end.outcome();
            else if (!end.isSuccess()) findings.notChecked(image.url(), "A preview image was not read");
            else if (end.isPage()
                    || (sample != null && sample.html())
                    || (!end.mediaType().startsWith("image/")
                            && sample != null
                            && !sample.family().isImage())) fault = "is not an image";
            else if (size != null && Math.min(size.width(), size.height()) < SMALLEST_SIDE)
                fault = "is " + size.width() + " by " + size.height() + " pixels";
            if (fault != null)
                findings.add(image.url(), "It " + fault + ".")
                        .sources(site.graph().referrers(image, way -> way == Reference.SOCIAL_IMAGE));
        }
    }
}
