package dev.plumbline.core.checks.canonical;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.LocalHosts;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.Url;
import java.util.List;

@AutoService(Check.class)
public final class CanonicalOtherDomain extends Check {
    private static final List<String> PREVIEW_HOSTS = List.of(
            ".vercel.app",
            ".netlify.app",
            ".pages.dev",
            ".herokuapp.com",
            ".ngrok.io",
            ".ngrok-free.app",
            ".amplifyapp.com",
            ".azurewebsites.net",
            ".onrender.com");

    public CanonicalOtherDomain() {
        super(
                about("canonical-other-domain", Category.CANONICAL, Severity.NOTICE)
                        .title("Canonicals on another domain")
                        .why(
                                "Search engines will show the other site instead. That is right for syndicated content and for a staging copy.")
                        .fix(
                                "If this is the original, set the site's base address to its own domain. When auditing a folder, name that domain with --base-url."));
    }

    @Override
    public void page(Page page, Findings findings) {
        Url canonical = page.canonical();
        if (canonical == null
                || canonical.host().equals(page.url().host())
                || page.site().contains(canonical)) return;
        if (isUnpublished(canonical) && !isUnpublished(page.url())) {
            findings.add(page.url(), "Its canonical is on " + canonical.origin() + ", a development or preview host.")
                    .severity(Severity.ERROR);
        } else if (!Domains.registrable(canonical).equals(Domains.registrable(page.url()))) {
            findings.add(page.url(), "Its canonical is on " + canonical.origin() + ".");
        }
    }

    private static boolean isUnpublished(Url url) {
        return LocalHosts.names(url) || PREVIEW_HOSTS.stream().anyMatch(url.host()::endsWith);
    }
}
