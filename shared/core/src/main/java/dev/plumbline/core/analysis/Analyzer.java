package dev.plumbline.core.analysis;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.checks.About;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Report;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.site.Page;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import dev.plumbline.core.visit.Crawl;
import dev.plumbline.core.visit.Visit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the checks over a crawl. */
public final class Analyzer {
    private final Site site;
    private final StageCollector stages = new StageCollector();
    private final List<Running> running = new ArrayList<>();

    private record Running(Check check, Findings findings, List<Needs> ofEachPage) {
        About about() {
            return check.about();
        }
    }

    private Analyzer(Site site, List<Check> checks) {
        this.site = site;
        for (Check check : checks) {
            List<Needs> ofEachPage =
                    check.about().needs().stream().filter(Needs::isOfEachPage).toList();
            running.add(new Running(check, new Findings(check.about()), ofEachPage));
        }
    }

    /** The same crawl always gives the same report. The checks about changes compare it with {@code previous}. */
    public static Report analyze(Crawl crawl, @Nullable Report previous) {
        return new Analyzer(
                        new Site(crawl, previous),
                        Catalogue.load(crawl.settings().analysis()))
                .run();
    }

    private Report run() {
        running.forEach(each -> each.check().start(site));
        try (Stream<Visit> visits = site.crawl().visits().get()) {
            visits.forEachOrdered(this::take);
        }
        site.complete();

        Map<String, Findings> checked = new HashMap<>();
        Map<String, String> unmet = new HashMap<>();
        for (Running each : running) {
            Optional<String> reason = each.about().needs().stream()
                    .flatMap(need -> need.unmetBy(site).stream())
                    .findFirst();
            if (reason.isPresent()) {
                unmet.put(each.about().id(), reason.get());
            } else {
                each.check().site(site, each.findings());
                checked.put(each.about().id(), each.findings());
            }
        }

        // An ignored check still ran, so that its findings do not come back under a less specific one.
        List<Issue> issues = new ArrayList<>();
        List<Report.NotChecked> notChecked = new ArrayList<>();
        Set<Category> judged = EnumSet.noneOf(Category.class);
        for (Running each : running) {
            About about = each.about();
            if (site.settings().analysis().ignoredChecks().contains(about.id())) continue;
            String reason = unmet.get(about.id());
            if (reason != null) {
                notChecked.add(new Report.NotChecked(about.id(), reason));
                continue;
            }
            judged.add(about.category());
            each.findings().toIssue(site, takenFrom(about, checked)).ifPresent(issues::add);
            each.findings().whyNotChecked().ifPresent(why -> notChecked.add(new Report.NotChecked(about.id(), why)));
        }
        running.clear();
        return report(issues, notChecked, judged);
    }

    private void take(Visit visit) {
        Address address = site.add(visit);
        stages.take(visit);
        Page page = visit.isPage() && address.isPage()
                ? new Page(
                        address,
                        requireNonNull(visit.response()),
                        requireNonNull(visit.content().facts()),
                        visit.content().rendering(),
                        site)
                : null;
        boolean indexable = address.isIndexable();
        for (Running each : running) {
            each.check().visit(visit, address, each.findings());
            if (page != null && (indexable || !each.about().indexableOnly()) && admits(each, page)) {
                each.check().page(page, each.findings());
            }
        }
    }

    private static boolean admits(Running each, Page page) {
        for (Needs need : each.ofEachPage()) {
            Optional<String> reason = need.unmetBy(page);
            if (reason.isEmpty()) continue;
            each.findings().notChecked(page.url(), reason.get());
            return false;
        }
        return true;
    }

    private static Set<Url> takenFrom(About about, Map<String, Findings> checked) {
        return about.yieldsTo().stream()
                .flatMap(id -> Stream.ofNullable(checked.get(id)))
                .flatMap(Findings::accountedFor)
                .collect(Collectors.toSet());
    }

    private Report report(List<Issue> issues, List<Report.NotChecked> notChecked, Set<Category> judged) {
        Crawl crawl = site.crawl();
        int pages = site.pages().size();
        issues.sort(Comparator.comparing(Issue::severity)
                .thenComparing(Issue::scored)
                .thenComparingInt(Issue::pagesAffected)
                .reversed()
                .thenComparing(Issue::id));
        return new Report(
                Report.FORMAT_VERSION,
                crawl.id(),
                crawl.settings().startUrl(),
                crawl.status(),
                crawl.stopReason(),
                StopDetail.of(site),
                crawl.complete(),
                crawl.startedAt(),
                crawl.endedAt(),
                pages == 0 ? null : Score.of(issues, pages),
                pages == 0 ? Map.of() : Score.byCategory(issues, pages, judged),
                PageRows.of(site),
                issues,
                notChecked,
                crawl.settings().analysis().ignoredChecks(),
                site.unverified(),
                site.access(),
                stages.results(crawl));
    }
}
