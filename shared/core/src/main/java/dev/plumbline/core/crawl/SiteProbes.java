package dev.plumbline.core.crawl;

import dev.plumbline.core.access.Bot;
import dev.plumbline.core.access.Bots;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.Hashes;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Entry;
import java.util.ArrayList;
import java.util.List;

/** What is requested of a site apart from its pages and their links. */
final class SiteProbes {
    private SiteProbes() {}

    static List<Entry> of(String audit, AuditSettings settings, Url home, RobotsTxt robots) {
        Url robotsUrl = home.at("/robots.txt");
        List<Entry> entries = new ArrayList<>();
        robots.sitemaps().stream()
                .flatMap(named -> robotsUrl.resolve(named).stream())
                .forEach(url -> entries.add(Entry.of(Entry.Kind.SITEMAP, url.withoutFragment(), robotsUrl)));
        if (entries.isEmpty()) entries.add(sitemapGuess(settings, home, "sitemap.xml"));
        // Random to the site, yet the same whenever this wave is planned again.
        entries.add(Entry.of(
                Entry.Kind.MISSING_PROBE,
                home.at("/plumbline-probe-" + Hashes.sha256(audit).substring(0, 12)),
                null));
        if (!settings.trust().onThisMachine() || !settings.trusts(home)) entries.addAll(otherSpellings(home));
        robots.lines().stream()
                .filter(line -> line.key().equalsIgnoreCase("license"))
                .flatMap(line -> Url.parse(line.value()).stream())
                .limit(1)
                .forEach(url -> entries.add(Entry.of(Entry.Kind.LICENCE, url.withoutFragment(), robotsUrl)));
        if (settings.conduct().probeBots() && settings.trusts(home)) {
            entries.add(Entry.of(Entry.Kind.BOT_PROBE, home, null));
            Bots.ALL.stream()
                    .filter(bot -> bot.crawls() && bot.kind() != Bot.Kind.SEARCH_ENGINE)
                    .forEach(bot -> entries.add(new Entry(Entry.Kind.BOT_PROBE, home, -1, 0, null, bot.token())));
        }
        return entries;
    }

    static Entry secondSitemapGuess(AuditSettings settings, Url home) {
        return sitemapGuess(settings, home, "sitemap_index.xml");
    }

    private static Entry sitemapGuess(AuditSettings settings, Url home, String name) {
        String folder = settings.trust().basis() == Trust.Basis.FOLDER
                ? settings.startUrl().path()
                : "/";
        return Entry.of(Entry.Kind.GUESSED_SITEMAP, home.at(folder + name), null);
    }

    private static List<Entry> otherSpellings(Url home) {
        String host = home.host();
        if (!home.authority().equals(host)) return List.of();
        Entry protocol =
                Entry.of(Entry.Kind.PROTOCOL_PROBE, Url.of((home.isHttps() ? "http://" : "https://") + host), null);
        String bare = home.siteKey();
        // A subdomain has no www twin, unless it is that twin.
        if (home.hasIpHost()
                || !bare.contains(".")
                || (bare.equals(host) && !Domains.registrable(home).equals(host))) return List.of(protocol);
        return List.of(
                protocol,
                Entry.of(
                        Entry.Kind.HOST_PROBE,
                        Url.of(home.scheme() + "://" + (bare.equals(host) ? "www." + bare : bare)),
                        null));
    }
}
