package dev.plumbline.core.site;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.AccessRows;
import dev.plumbline.core.access.RslLicence;
import dev.plumbline.core.access.Statement;
import dev.plumbline.core.access.Statements;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.robots.AgentRules;
import dev.plumbline.core.robots.RobotsTxt;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.FileSpellings;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A crawled site. It fills as visits are added, and its graph can be asked once all are in. */
public final class Site {
    private final Crawl crawl;
    private final @Nullable Report previous;
    private final Url home;
    private final Map<Url, Address> byUrl = new HashMap<>();
    private final List<Address> all = new ArrayList<>();
    private final List<Address> visited = new ArrayList<>();
    private final List<Address> pages = new ArrayList<>();
    private final Map<Entry.Kind, List<Visit>> otherVisits = new EnumMap<>(Entry.Kind.class);
    private final Map<String, RobotsTxt> robots = new HashMap<>();
    private final Map<List<String>, AgentRules> rules = new HashMap<>();
    private final SitemapListings listings = new SitemapListings();
    private final Summarizer summarizer = new Summarizer(this);
    private List<Statement> statedByHome = List.of();
    private @Nullable LinkGraph graph;
    private @Nullable AccessRow access;

    public Site(Crawl crawl, @Nullable Report previous) {
        this.crawl = crawl;
        this.previous = previous;
        this.home = crawl.home().asPage();
    }

    /** Takes in one visit. The address of a site file, a probe or a second look stands apart from the graph. */
    public Address add(Visit visit) {
        Entry.Kind kind = visit.entry().kind();
        if (kind != Entry.Kind.PAGE && !kind.isLinkCheck()) {
            otherVisits.computeIfAbsent(kind, _ -> new ArrayList<>()).add(listings.takeFrom(visit));
            return describe(visit);
        }
        Address address = intern(visit.url());
        if (address.kind == null) visited.add(address);
        boolean wasPage = address.isPage();
        summarizer.fill(address, visit);
        summarizer.connect(address, visit);
        if (address.isPage() && !wasPage) pages.add(address);
        if (address.isPage() && address.url().equals(home)) {
            statedByHome = Statements.ofPage(
                    requireNonNull(visit.response()).headers(),
                    address.summary().robots());
        }
        return address;
    }

    /** Ends the adding of visits. */
    public void complete() {
        listings.mark(visited);
        settings().scope().listedUrls().forEach(file -> spellingOf(file).listed = true);
        boolean homeWentSilent = visits(Entry.Kind.RECHECK).stream()
                .anyMatch(again -> again.failure() != null
                        && (again.url().equals(home)
                                || again.url().equals(settings().startUrl().asPage())));
        if (homeWentSilent) visited.forEach(address -> address.failureInDoubt = true);
        Address start = address(settings().startUrl());
        Address homePage = address(home);
        graph = new LinkGraph(List.copyOf(all), pages, start, homePage);
    }

    /** A folder's file under the address that the site itself uses for it. */
    private Address spellingOf(Url file) {
        return Stream.concat(Stream.of(file), FileSpellings.others(file))
                .flatMap(url -> Stream.ofNullable(byUrl.get(url)))
                .filter(address -> address.kind != null)
                .findFirst()
                .orElseGet(() -> address(file));
    }

    public Crawl crawl() {
        return crawl;
    }

    public AuditSettings settings() {
        return crawl.settings();
    }

    public @Nullable Report previous() {
        return previous;
    }

    /** Where the start URL's redirects ended. */
    public Url home() {
        return home;
    }

    public boolean isFolder() {
        return settings().trust().basis() == Trust.Basis.FOLDER;
    }

    public boolean contains(Url url) {
        return home.isSameSite(url);
    }

    /** The pages that were read, bot walls aside, in the order of the crawl. */
    public List<Address> pages() {
        return Collections.unmodifiableList(pages);
    }

    public List<Address> indexablePages() {
        return pages.stream().filter(Address::isIndexable).toList();
    }

    /** Whether the audit began there. */
    public boolean isEntrance(Address page) {
        return page.url().equals(home);
    }

    /** Every address that was visited or referred to. */
    public List<Address> addresses() {
        return List.copyOf(all);
    }

    /** How many entries the sitemaps have. */
    public long listedCount() {
        return listings.count();
    }

    /** Every page address, link and asset that has a visit. */
    public List<Address> visited() {
        return Collections.unmodifiableList(visited);
    }

    /** The visits of a kind that is neither a page nor a link check. A sitemap's come without its entries. */
    public List<Visit> visits(Entry.Kind kind) {
        return otherVisits.getOrDefault(kind, List.of());
    }

    /** The hops of a probe, in order. One that leads to a page of the crawl ends with that page. */
    public List<Address> probe(Entry.Kind kind) {
        List<Address> hops = visits(kind).stream()
                .sorted(Comparator.comparingInt(visit -> visit.entry().hops()))
                .map(this::describe)
                .collect(Collectors.toCollection(ArrayList::new));
        Url onward = hops.isEmpty() ? null : hops.getLast().location;
        if (onward != null && address(onward).kind() != null)
            hops.add(address(onward).end());
        return hops;
    }

    /** The summary of one of {@link #visits}. */
    public Address describe(Visit visit) {
        Address apart = new Address(-1, visit.url(), contains(visit.url()));
        summarizer.fill(apart, visit);
        return apart;
    }

    /** The address that the crawl would request for a link to this URL. It can be kept, and fills in when visited. */
    public Address address(Url url) {
        Url page = contains(url) ? url.asPage() : url.withoutFragment();
        return intern(page);
    }

    /** As {@link #address}, for an image, a script or a stylesheet, whose tracking parameters are kept. */
    public Address asset(Url url) {
        return intern(url.withoutFragment());
    }

    public LinkGraph graph() {
        return requireNonNull(graph, "The graph is not known until every visit is in.");
    }

    /** What the site asks of search and AI crawlers. Ask once every visit is in. */
    public AccessRow access() {
        if (access == null) {
            access = AccessRows.ofAudit(
                    crawl,
                    llms(),
                    pages.stream().map(Address::url).toList(),
                    Stream.concat(statedByHome.stream(), statedByLicence()).toList());
        }
        return access;
    }

    private Stream<Statement> statedByLicence() {
        return visits(Entry.Kind.LICENCE).stream()
                .flatMap(visit -> Stream.ofNullable(visit.content().text()))
                .flatMap(text -> RslLicence.parse(text).stream())
                .flatMap(licence -> licence.prohibitions(home.pathAndQuery()).stream());
    }

    /** The answer for the robots.txt of the home page's origin; null if it was not requested. */
    public @Nullable SiteFile robotsFile() {
        return crawl.robots().get(home.origin());
    }

    /** Null if llms.txt was not requested. */
    public @Nullable SiteFile llms() {
        List<Visit> visits = visits(Entry.Kind.LLMS);
        return visits.isEmpty() ? null : visits.getLast().file();
    }

    /** See {@link Report#unverified}. */
    public List<Url> unverified() {
        return all.stream()
                .filter(address -> address.kind() == null || address.isUnmeasured())
                .filter(address -> address.isInternal() || settings().scope().external())
                .filter(address -> address.isRedirectTarget() || graph().isReferred(address, _ -> true))
                .map(address -> address.url().withoutCredentials())
                .sorted()
                .toList();
    }

    /** The other pages that link to this URL, load it or name it, in order of address. */
    public List<Url> referrers(Url url) {
        Address exact = byUrl.get(url.withoutFragment());
        return graph().referrers(exact == null ? address(url) : exact, _ -> true);
    }

    /** The robots.txt of this URL's origin; empty of rules if none was read. */
    public RobotsTxt robots(Url url) {
        return robots.computeIfAbsent(url.origin(), origin -> {
            SiteFile file = crawl.robots().get(origin);
            return file == null ? RobotsTxt.EMPTY : file.parseRobots();
        });
    }

    /** What robots.txt tells a crawler that obeys the first of these tokens to be named, else {@code *}. */
    public Verdict verdict(Url url, String... tokens) {
        return rules.computeIfAbsent(
                        List.of(url.origin(), String.join(" ", tokens)),
                        _ -> robots(url).rulesFor(tokens))
                .judge(url);
    }

    public Verdict googlebot(Url url) {
        return verdict(url, "Googlebot");
    }

    private Address intern(Url url) {
        Address known = byUrl.get(url);
        if (known != null) return known;
        Address address = new Address(all.size(), url, contains(url));
        byUrl.put(url, address);
        if (address.isInternal()) address.googlebot = googlebot(url);
        all.add(address);
        return address;
    }
}
