package dev.plumbline.core.checks.security;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.checks.About;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports a failed handshake once for each of the site's hosts. */
abstract class TlsFailureCheck extends Check {
    private final Set<Failure.Kind> kinds;
    private final List<Visit> failed = new ArrayList<>();

    TlsFailureCheck(About about, Failure.Kind... kinds) {
        super(about.needs(Needs.PUBLIC_SERVER).evenWithoutPages());
        this.kinds = Set.of(kinds);
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        // Nobody is sent to the other spellings of the home page, so their certificates harm nobody.
        Entry.Kind kind = visit.entry().kind();
        if (!address.isInternal() || kind == Entry.Kind.HOST_PROBE || kind == Entry.Kind.PROTOCOL_PROBE) return;
        Failure failure = failure(visit);
        if (failure != null && kinds.contains(failure.kind())) failed.add(visit);
    }

    @Override
    public void site(Site site, Findings findings) {
        for (Visit visit : failed) {
            SiteFile file = visit.file();
            Url at = file == null ? visit.url() : file.finalUrl();
            findings.add(at.at("/"), requireNonNull(failure(visit)).message()).siteWide();
            findings.explains(visit.url());
        }
    }

    private static @Nullable Failure failure(Visit visit) {
        SiteFile file = visit.file();
        return file == null ? visit.failure() : file.failure();
    }
}
