package dev.plumbline.core.checks.ai;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.access.RslLicence;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.robots.Line;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;

@AutoService(Check.class)
public final class RslLicenceBroken extends Check {

    public RslLicenceBroken() {
        super(about("rsl-licence-broken", Category.AI_READINESS, Severity.WARNING)
                .title("A License line that leads to no licence")
                .why("Crawlers cannot read the terms on which the content is offered.")
                .fix("Give the full address of a working RSL document.")
                .evenWithoutPages()
                .needs(Needs.ROBOTS_TXT));
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Line line : site.robots(site.home()).linesWithKey("license")) {
            if (Url.parse(line.value()).isEmpty())
                findings.add(
                        site.home().at("/robots.txt"),
                        "Line " + line.number() + " (" + line.text() + ") is not a full address.");
            else if (site.visits(Entry.Kind.LICENCE).isEmpty()) findings.notChecked("The licence was not requested.");
        }
        for (Visit visit : site.visits(Entry.Kind.LICENCE)) {
            Address licence = site.describe(visit);
            if (licence.isGone()) findings.add(visit.url(), "It " + licence.outcome() + ".");
            else if (licence.isSuccess()
                    && RslLicence.parse(requireNonNullElse(visit.content().text(), ""))
                            .isEmpty()) findings.add(visit.url(), "It is not an RSL document.");
            else if (!licence.isSuccess() && !licence.isRedirect())
                findings.notChecked(visit.url(), "The licence was not read");
        }
    }
}
