package dev.plumbline.core.checks;

import dev.plumbline.core.report.Cause;
import dev.plumbline.core.report.Issue;
import dev.plumbline.core.report.Occurrence;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Site;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a check puts what it finds. An address may be added many times, and is listed once. Addresses with the same
 * evidence become one cause, so evidence should quote the fault and not name the page that it is on.
 */
public final class Findings {
    private static final int EVIDENCE_SHOWN = 3;
    private static final int LONGEST_EVIDENCE = 1000;

    private final About about;
    private final List<Finding> all = new ArrayList<>();
    private final Map<String, String> sharedEvidence = new HashMap<>();
    private final Map<String, Skipped> skipped = new LinkedHashMap<>();
    private final Set<Url> explained = new HashSet<>();
    private final Set<String> reasons = new LinkedHashSet<>();

    private record Skipped(Url first, int count) {}

    public Findings(About about) {
        this.about = about;
    }

    public Finding add(Url url, String evidence) {
        String shared = sharedEvidence.computeIfAbsent(Words.shorten(evidence, LONGEST_EVIDENCE), text -> text);
        Finding finding = new Finding(url.withoutCredentials(), shared, about.severity());
        all.add(finding);
        return finding;
    }

    /** Says in a sentence why the check, or a part of it, could be neither passed nor failed. */
    public void notChecked(String reason) {
        reasons.add(reason);
    }

    /** Says why one address could not be judged, in a sentence with no full stop. Equal reasons are counted together. */
    public void notChecked(Url url, String reason) {
        skipped.merge(
                reason,
                new Skipped(url.withoutCredentials(), 1),
                (known, one) -> new Skipped(known.first(), known.count() + 1));
    }

    public Optional<String> whyNotChecked() {
        List<String> sentences = new ArrayList<>(reasons);
        skipped.forEach((reason, where) -> sentences.add(
                reason + ": " + where.first() + (where.count() == 1 ? "." : " and " + (where.count() - 1) + " more.")));
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    /** Says that what was added also accounts for this address, so that checks which yield to this one leave it out. */
    public void explains(Url url) {
        explained.add(url);
    }

    public Stream<Url> accountedFor() {
        return Stream.concat(all.stream().map(finding -> finding.url), explained.stream());
    }

    /** The findings in order of address, without those that a more specific check has taken. */
    public Optional<Issue> toIssue(Site site, Set<Url> taken) {
        List<Finding> kept = new ArrayList<>(all);
        if (!taken.isEmpty()) kept.removeIf(finding -> taken.contains(finding.url));
        if (kept.isEmpty()) return Optional.empty();
        kept.sort(Comparator.comparing(finding -> finding.url));

        List<Cause> causes = causes(kept);
        Set<String> shared = causes.stream().map(Cause::evidence).collect(Collectors.toSet());
        List<Occurrence> occurrences = new ArrayList<>();
        Set<Url> affected = new HashSet<>();
        for (int start = 0, end = 0; start < kept.size(); start = end) {
            Url url = kept.get(start).url;
            while (end < kept.size() && kept.get(end).url.equals(url)) end++;
            Occurrence occurrence = merge(kept.subList(start, end), site, shared);
            occurrences.add(occurrence);
            if (occurrence.sources().isEmpty()) affected.add(url);
            else affected.addAll(occurrence.sources());
        }
        int pages = site.pages().size();
        return Optional.of(new Issue(
                about.id(),
                about.category().toString(),
                highest(kept),
                about.title(),
                about.why(),
                about.fix(),
                about.scored(),
                occurrences.size(),
                kept.stream().anyMatch(finding -> finding.siteWide) ? pages : Math.min(pages, affected.size()),
                causes,
                occurrences));
    }

    private static Occurrence merge(List<Finding> atOneAddress, Site site, Set<String> shared) {
        Url url = atOneAddress.getFirst().url;
        Set<String> evidence = new LinkedHashSet<>();
        List<Url> sources = List.of();
        if (atOneAddress.stream().anyMatch(finding -> finding.withReferrers)) sources = site.referrers(url);
        Set<Url> named = new TreeSet<>();
        for (Finding finding : atOneAddress) {
            evidence.add(finding.evidence);
            named.addAll(finding.sources);
        }
        if (!named.isEmpty()) {
            named.addAll(sources);
            sources = List.copyOf(named);
        }
        return new Occurrence(
                url.toString(), highest(atOneAddress), sources, join(evidence), shared.containsAll(evidence));
    }

    private static String join(Set<String> evidence) {
        if (evidence.size() == 1) return evidence.iterator().next();
        String shown = evidence.stream().limit(EVIDENCE_SHOWN).collect(Collectors.joining(" "));
        return evidence.size() <= EVIDENCE_SHOWN
                ? shown
                : shown + " And " + (evidence.size() - EVIDENCE_SHOWN) + " more.";
    }

    /** An address with sources is a cause by itself, so only faults of pages are grouped. */
    private static List<Cause> causes(List<Finding> byAddress) {
        Map<String, List<Finding>> byEvidence = new LinkedHashMap<>();
        for (Finding finding : byAddress) {
            if (finding.withReferrers || !finding.sources.isEmpty()) continue;
            List<Finding> alike = byEvidence.computeIfAbsent(finding.evidence, _ -> new ArrayList<>(1));
            if (alike.isEmpty() || !alike.getLast().url.equals(finding.url)) alike.add(finding);
        }
        return byEvidence.values().stream()
                .filter(alike -> alike.size() > 1)
                .sorted(Comparator.comparingInt(alike -> -alike.size()))
                .map(alike -> new Cause(
                        alike.getFirst().evidence,
                        highest(alike),
                        alike.stream().map(finding -> finding.url.toString()).toList()))
                .toList();
    }

    private static Severity highest(List<Finding> findings) {
        Severity highest = Severity.NOTICE;
        for (Finding finding : findings) {
            if (finding.severity.compareTo(highest) > 0) highest = finding.severity;
        }
        return highest;
    }
}
