package dev.plumbline.core.checks.images;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class ImageAltPoor extends Check {
    private static final Pattern EMPTY_WORDS = Pattern.compile(
            "(?i)\\S+\\.(jpe?g|png|gif|webp|avif|svg)|(image|img|photo|picture|pic|graphic|untitled|alt|alt text|placeholder|dsc)[ _-]?\\d*");
    private final Threshold characters = threshold("characters", 250);

    public ImageAltPoor() {
        super(about("image-alt-poor", Category.IMAGES, Severity.NOTICE)
                .title("Alt text that does not describe the image")
                .why("A file name or a stock word tells a listener nothing, and a very long text is hard to listen to.")
                .fix("Say briefly what the image shows, and put a longer account beside it."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Image image : page.facts().images()) {
            String alt = image.alt();
            if (alt == null || image.needsNoAlt()) continue;
            if (alt.codePointCount(0, alt.length()) > characters.value())
                findings.add(page.url(), "An alt text is over " + characters + " characters: " + Words.quote(alt));
            else if (EMPTY_WORDS.matcher(alt).matches())
                findings.add(page.url(), "An alt text is just " + Words.quote(alt) + ".");
        }
    }
}
