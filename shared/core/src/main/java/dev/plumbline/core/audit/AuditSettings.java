package dev.plumbline.core.audit;

import dev.plumbline.core.fetch.Addresses;
import dev.plumbline.core.url.Url;
import java.util.Optional;

/** Everything that was asked of an audit. It never changes once the audit exists. */
public record AuditSettings(
        Url startUrl,
        Tier tier,
        int pages,
        Scope scope,
        Conduct conduct,
        Trust trust,
        Analysis analysis,
        Stages stages) {

    public static AuditSettings of(Url startUrl, Tier tier) {
        return new AuditSettings(
                startUrl,
                tier,
                tier.defaultPages,
                Scope.WHOLE_SITE,
                Conduct.STANDARD,
                Trust.NONE,
                Analysis.STANDARD,
                Stages.NONE);
    }

    public AuditSettings withPages(int budget) {
        return new AuditSettings(startUrl, tier, budget, scope, conduct, trust, analysis, stages);
    }

    public AuditSettings with(Scope other) {
        return new AuditSettings(startUrl, tier, pages, other, conduct, trust, analysis, stages);
    }

    public AuditSettings with(Conduct other) {
        return new AuditSettings(startUrl, tier, pages, scope, other, trust, analysis, stages);
    }

    public AuditSettings with(Trust other) {
        return new AuditSettings(startUrl, tier, pages, scope, conduct, other, analysis, stages);
    }

    public AuditSettings with(Analysis other) {
        return new AuditSettings(startUrl, tier, pages, scope, conduct, trust, other, stages);
    }

    public AuditSettings with(Stages other) {
        return new AuditSettings(startUrl, tier, pages, scope, conduct, trust, analysis, other);
    }

    /** Trust never passes to another host. A folder stands for every spelling of its site. */
    public boolean trusts(Url url) {
        return switch (trust.basis()) {
            case NONE -> false;
            case FOLDER -> url.isSameSite(startUrl);
            case LOCAL, VERIFIED -> url.host().equals(startUrl.host());
        };
    }

    /** Whether checks about HTTPS and security headers would describe a development server and not the site. */
    public boolean isLocalHttp() {
        boolean local = trust.basis() == Trust.Basis.LOCAL
                || Addresses.reachOfLiteral(startUrl).equals(Optional.of(Addresses.Reach.LOCAL));
        return trust.basis() == Trust.Basis.FOLDER || (local && !startUrl.isHttps());
    }
}
