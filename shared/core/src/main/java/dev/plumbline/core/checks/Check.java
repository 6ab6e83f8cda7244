package dev.plumbline.core.checks;

import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/**
 * One question about a site. Each analysis has instances of its own, so a check may gather what it needs in fields
 * while the visits stream by; it must stay small, as there may be 200,000 pages. A check does no I/O.
 */
public abstract class Check {
    private final About about;
    private final List<Threshold> thresholds = new ArrayList<>();

    protected Check(About about) {
        this.about = about;
    }

    protected static About about(String id, Category category, Severity severity) {
        return new About(id, category, severity, "", "", "", false, true, EnumSet.of(Needs.PAGES), List.of());
    }

    public final About about() {
        return about;
    }

    /** Declares a threshold; keep it in a field. */
    protected final Threshold threshold(String name, double standard) {
        Threshold threshold = new Threshold(about.id() + "." + name, standard);
        thresholds.add(threshold);
        return threshold;
    }

    public final List<Threshold> thresholds() {
        return List.copyOf(thresholds);
    }

    /** Runs first, when just the settings, the home page's address and robots.txt are known. */
    public void start(Site site) {}

    /** Sees each page that meets the check's needs, and never a bot wall. Other addresses may not be known yet. */
    public void page(Page page, Findings findings) {}

    /** Sees every visit of every kind, unfiltered, with the summary of its address. */
    public void visit(Visit visit, Address address, Findings findings) {}

    /** Runs last, when every address and the link graph are known. */
    public void site(Site site, Findings findings) {}
}
