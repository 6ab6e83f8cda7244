package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Reference;
import dev.plumbline.core.site.Site;

@AutoService(Check.class)
public final class ImageBroken extends Check {

    public ImageBroken() {
        super(about("image-broken", Category.IMAGES, Severity.ERROR)
                .title("Broken images")
                .why("Visitors see a gap where the image should be.")
                .fix("Restore the file, or correct its address on the pages listed.")
                .yieldsTo("link-malformed", "tls-invalid", "tls-obsolete"));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Address image : site.addresses()) {
            if (!site.graph().isReferred(image, way -> way == Reference.IMAGE)) continue;
            Address end = image.end();
            boolean html = end.isSuccess()
                    && (end.isPage() || (end.sample() != null && end.sample().html()));
            if (end.isGone() || html) {
                String fault = html ? "answers with a web page, not an image" : end.outcome();
                findings.add(image.url(), (end.equals(image) ? "It " : "It leads to " + end + ", which ") + fault + ".")
                        .sources(site.graph().referrers(image, way -> way == Reference.IMAGE));
            } else if (!end.isSuccess()) {
                findings.notChecked(image.url(), "An image was not read");
            }
        }
    }
}
