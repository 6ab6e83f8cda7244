package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.BadLink;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.LocalHosts;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.url.Url;

@AutoService(Check.class)
public final class LinkToLocalHost extends Check {
    public LinkToLocalHost() {
        super(about("link-to-local-host", Category.LINKS, Severity.WARNING)
                .title("Links to a developer's own machine")
                .why("The address works only on the computer or network where the page was made.")
                .fix("Replace it with the public address, or with a relative one."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (BadLink link : page.facts().badLinks()) {
            if (link.fault() == BadLink.Fault.LOCAL_FILE)
                findings.add(page.url(), "It links to " + Words.quote(link.written()) + ".");
        }
        // Pages on a private network may well link to their neighbours.
        if (LocalHosts.names(page.url()) && !LocalHosts.isLoopback(page.url())) return;
        for (Link link : page.facts().links()) {
            Url target = link.target();
            if (page.site().contains(target) || !LocalHosts.names(target) || isInstruction(link)) continue;
            findings.add(page.url(), "It links to " + target.withoutCredentials() + ".");
        }
    }

    /** A tutorial shows the address that the reader is to open. */
    private static boolean isInstruction(Link link) {
        return link.texts().stream()
                .anyMatch(text -> text.contains(link.target().host()));
    }
}
