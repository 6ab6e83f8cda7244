package dev.plumbline.core.checks.status;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.PageSummary;
import dev.plumbline.core.site.Site;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class Soft404 extends Check {
    /** The whole heading, or a whole part of a title, must say so: an article about such errors says more. */
    private static final Pattern NOT_FOUND = Pattern.compile(
            "(?:(?:oops|sorry|error|fehler|erreur)\\W{1,3})?(?:404(?: error)?|(?:404\\W{1,3})?(?:"
                    + "(?:(?:this |the |that )?(?:page|file|product|article|post|item) )?(?:was )?not found"
                    + "|(?:this |the |that )?page (?:does not exist|doesn.t exist|(?:could not|cannot|can.t) be found)"
                    + "|(?:seite )?nicht gefunden|page (?:introuvable|non trouvée)|página (?:no|não) encontrada"
                    + "|pagina (?:non trovata|niet gevonden)|страница не найдена|ページが見つかりません|页面未找到|页面不存在)"
                    + "(?:\\W{1,3}404\\)?)?)[.!]?",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    private static final Pattern TITLE_PARTS = Pattern.compile(" [|–—·-] ");
    private static final Pattern ERROR_PAGE_ITSELF =
            Pattern.compile("/(?:404|not-found)(?:/|/index\\.html|\\.html?)?$");

    private final Threshold words = threshold("words", 100);
    private final Threshold similarity = threshold("similarity", 0.9);

    public Soft404() {
        super(about("soft-404", Category.STATUS, Severity.WARNING)
                .title("Error pages that answer 200")
                .why(
                        "The page says that nothing is there while its status says that all is well, so broken links go unnoticed and crawlers waste their visits.")
                .fix("Answer 404 or 410 for what does not exist, or redirect to what replaced it."));
    }

    @Override
    public void site(Site site, Findings findings) {
        PageSummary missing = MissingPage.answer(site).map(Address::page).orElse(null);
        PageSummary home = site.address(site.home()).page();
        // A site that shows its home page for any address has no error page to recognise.
        if (missing != null && home != null && resembles(home, missing)) missing = null;
        for (Address address : site.pages()) {
            PageSummary page = address.summary();
            if (address.status() != 200 || page.appShell() || page.noindex() != null) continue;
            if (ERROR_PAGE_ITSELF.matcher(address.url().path()).find()
                    && !site.graph().isLinked(address)) continue;
            String heading = page.mainWords() < words.value() ? notFoundHeading(page) : null;
            if (heading != null) {
                findings.add(address.url(), "It answers 200 but says " + Words.quote(heading) + ".")
                        .withReferrers();
            } else if (missing != null && resembles(page, missing)) {
                findings.add(address.url(), "Its text is that of the page shown for a made-up address.")
                        .withReferrers();
            }
        }
    }

    private boolean resembles(PageSummary page, PageSummary missing) {
        return page.signature().similarity(missing.signature()) >= similarity.value();
    }

    private static @Nullable String notFoundHeading(PageSummary page) {
        return Stream.of(page.h1(), page.title())
                .filter(Objects::nonNull)
                .filter(text -> TITLE_PARTS
                        .splitAsStream(text)
                        .anyMatch(part -> NOT_FOUND.matcher(part).matches()))
                .findFirst()
                .orElse(null);
    }
}
