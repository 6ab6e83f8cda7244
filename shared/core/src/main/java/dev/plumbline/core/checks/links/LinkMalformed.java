package dev.plumbline.core.checks.links;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.BadLink;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;

@AutoService(Check.class)
public final class LinkMalformed extends Check {
    private record Doubtful(Url page, Address target, String evidence) {}

    private final List<Doubtful> doubtful = new ArrayList<>();

    public LinkMalformed() {
        super(about("link-malformed", Category.LINKS, Severity.WARNING)
                .title("Links that are written wrongly")
                .why(
                        "The href is no address, or lacks its scheme and so leads to a path on this site that does not exist.")
                .fix("Write the whole address, with https:// before a host and mailto: before an e-mail address."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (BadLink link : page.facts().badLinks()) {
            String fault = switch (link.fault()) {
                case UNPARSABLE -> "is not an address";
                case HOST_WITHOUT_SCHEME -> "lacks https://";
                case EMAIL_WITHOUT_SCHEME -> "lacks mailto:";
                case LOCAL_FILE, SCRIPTED -> null;
            };
            if (fault == null) continue;
            String evidence = "The href " + Words.quote(link.written()) + " " + fault + ".";
            Url target = link.target();
            if (target == null) findings.add(page.url(), evidence);
            else doubtful.add(new Doubtful(page.url(), page.site().address(target), evidence));
        }
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Doubtful link : doubtful) {
            if (!link.target().isBroken()) continue;
            findings.add(link.page(), link.evidence());
            findings.explains(link.target().url());
        }
    }
}
