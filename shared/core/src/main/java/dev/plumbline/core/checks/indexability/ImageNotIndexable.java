package dev.plumbline.core.checks.indexability;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Image;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Rule;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;
import java.util.Optional;

@AutoService(Check.class)
public final class ImageNotIndexable extends Check {

    public ImageNotIndexable() {
        super(about("image-not-indexable", Category.INDEXABILITY, Severity.NOTICE)
                .title("Images that cannot appear in image search")
                .why("The image is closed to Google's image crawler, or its page asks that no image be indexed.")
                .fix("Allow the image in robots.txt, or remove noimageindex, if it should be found.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        Optional<RobotsDirective> directive = page.facts().robots().forSearch("noimageindex");
        for (Image image : page.facts().images()) {
            Url source = image.picked();
            if (source == null || image.tiny() || !image.inContent()) continue;
            Rule rule =
                    page.site().verdict(source, "Googlebot-Image", "Googlebot").rule();
            if (directive.isPresent()) findings.add(page.url(), directive.get().describe() + ".");
            else if (rule != null && rule.type() == Rule.Type.DISALLOW)
                findings.add(source, "In robots.txt, " + rule.cited() + " closes it to Googlebot-Image.")
                        .source(page.url());
        }
    }
}
