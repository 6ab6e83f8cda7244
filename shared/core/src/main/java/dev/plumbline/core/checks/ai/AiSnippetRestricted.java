package dev.plumbline.core.checks.ai;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.extract.RobotsDirective;
import dev.plumbline.core.extract.RobotsDirectives;
import dev.plumbline.core.extract.TextFacts;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;

@AutoService(Check.class)
public final class AiSnippetRestricted extends Check {
    private final Threshold share = threshold("share", 0.5);

    public AiSnippetRestricted() {
        super(about("ai-snippet-restricted", Category.AI_READINESS, Severity.WARNING)
                .title("Pages that may not be quoted")
                .why("Search results show no text for the page, and Google's AI answers cannot draw on it.")
                .fix("Remove the directive, or keep data-nosnippet to the parts that are behind a paywall.")
                .onIndexablePages());
    }

    @Override
    public void page(Page page, Findings findings) {
        for (RobotsDirective directive : page.facts().robots().all()) {
            boolean forbids = directive.name().equals("nosnippet")
                    || (directive.name().equals("max-snippet") && "0".equals(directive.value()));
            if (forbids && RobotsDirectives.SEARCH_BOTS.stream().anyMatch(directive::reaches))
                findings.add(page.url(), directive.describe() + ".");
        }
        TextFacts text = page.facts().text();
        if (text.noSnippetWords() > 0 && text.noSnippetWords() >= share.value() * text.mainWords())
            findings.add(
                    page.url(),
                    "data-nosnippet covers " + text.noSnippetWords() + " of the " + text.mainWords()
                            + " words of the main text.");
    }
}
