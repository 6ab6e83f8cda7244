package dev.plumbline.core.lease;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.url.Url;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The headers and the pace of one audit's requests. This is the one place where trust loosens either. */
public final class Manners {
    private final String audit;
    private final AuditSettings settings;
    private final Identity identity;
    private final Url home;
    private final ToIntFunction<Url> crawlDelayMillis;

    /** The site is that of {@code home}; every other host is a third party. */
    public Manners(
            String audit, AuditSettings settings, Identity identity, Url home, ToIntFunction<Url> crawlDelayMillis) {
        this.audit = audit;
        this.settings = settings;
        this.identity = identity;
        this.home = home;
        this.crawlDelayMillis = crawlDelayMillis;
    }

    /** The standard policy, for reading a site's files outside an audit. */
    public static Manners standard(String job, Identity identity, Url site) {
        return new Manners(job, AuditSettings.of(site, Tier.FREE), identity, site, _ -> 0);
    }

    public Map<String, String> headers(Url url, String accept) {
        Conduct conduct = settings.conduct();
        Map<String, String> headers = new LinkedHashMap<>();
        String ownAgent = conduct.userAgent();
        headers.put(
                "User-Agent",
                ownAgent != null && settings.trusts(url) ? ownAgent : identity.userAgent(conduct.device()));
        headers.put("Accept", accept);
        if (conduct.locale() != null) headers.put("Accept-Language", acceptLanguage(conduct.locale()));
        if (settings.trust().sealedHeaders() != null
                && settings.trusts(url)
                && url.origin().equals(settings.startUrl().origin())) {
            headers.putAll(identity.extraHeaders().apply(settings));
        }
        return headers;
    }

    public Pace pace(Request.Method method, Url url) {
        int gap = gapMillis(settings, url);
        int lightGap = Math.min(gap, Limits.LIGHT_GAP_MILLIS);
        int inFlight = url.isSameSite(home)
                ? inFlight(settings, url)
                : Math.min(inFlight(settings, url), Limits.THIRD_PARTY_IN_FLIGHT);
        String path = url.pathAndQuery();
        if (path.equals("/robots.txt") || path.equals("/llms.txt"))
            return new Pace(url.siteKey(), audit, inFlight, lightGap, 0, false);
        // Whoever asks for a slower crawl means its HEADs too.
        boolean light = method == Request.Method.HEAD && gap <= Limits.GET_GAP_MILLIS;
        return new Pace(url.siteKey(), audit, inFlight, light ? lightGap : gap, crawlDelayMillis.applyAsInt(url), true);
    }

    public static int gapMillis(AuditSettings settings, Url url) {
        int floor = !settings.trusts(url)
                ? Limits.GET_GAP_MILLIS
                : settings.tier() == Tier.COMMAND_LINE ? 0 : Limits.LIGHT_GAP_MILLIS;
        return Math.max(floor, settings.conduct().gapMillis());
    }

    public static int inFlight(AuditSettings settings, Url url) {
        boolean loose = settings.trusts(url) && settings.tier() == Tier.COMMAND_LINE;
        return Math.clamp(settings.conduct().parallel(), 1, loose ? Limits.MAX_LOCAL_IN_FLIGHT : Limits.IN_FLIGHT);
    }

    private static String acceptLanguage(String locale) {
        String language = locale.split("-", 2)[0];
        return locale
                + (language.equals(locale) ? "" : "," + language + ";q=0.9")
                + (language.equals("en") ? "" : ",en;q=0.5");
    }
}
