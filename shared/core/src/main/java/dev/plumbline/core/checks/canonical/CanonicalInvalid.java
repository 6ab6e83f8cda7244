package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Relation;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Canonicals;
import dev.plumbline.core.site.Page;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@AutoService(Check.class)
public final class CanonicalInvalid extends Check {
    public CanonicalInvalid() {
        super(about("canonical-invalid", Category.CANONICAL, Severity.ERROR)
                .title("Canonicals that cannot work")
                .why("Search engines ignore such a canonical, or follow it to an address that was never meant.")
                .fix("Give the link element just rel=\"canonical\" and the page's full https address."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Relation canonical : page.facts().relations(Relation.Kind.CANONICAL)) {
            String subject = "The canonical " + Words.quote(canonical.href()) + " ";
            Optional<String> fault = Canonicals.fault(canonical);
            if (canonical.href().isEmpty()) {
                findings.add(page.url(), "The canonical's href is empty.").severity(Severity.NOTICE);
            } else if (fault.isPresent()) {
                // One template writes a different address on each page, but with the same scheme.
                String scheme = canonical.target() == null ? schemeOf(canonical.href()) : null;
                findings.add(
                        page.url(),
                        scheme == null
                                ? subject + fault.get() + "."
                                : "The canonical begins with " + Words.quote(scheme) + ", and so " + fault.get() + ".");
            } else if (canonical.href().contains("#")) {
                findings.add(page.url(), subject + "has a fragment, which search engines drop.")
                        .severity(Severity.NOTICE);
            }
        }
    }

    private static @Nullable String schemeOf(String href) {
        int end = href.indexOf("://");
        return end <= 0 || href.regionMatches(true, 0, "http", 0, 4) ? null : href.substring(0, end + 3);
    }
}
