package dev.plumbline.core.checks;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.report.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Every check there is. */
public final class Catalogue {
    private Catalogue() {}

    /** A check as {@code plumbline checks} lists it. */
    public record Listing(
            String id,
            String category,
            Severity severity,
            String title,
            String why,
            String fix,
            boolean scored,
            Map<String, Double> thresholds) {}

    /** Fresh instances with their standard thresholds, by category and then by id. */
    public static List<Check> load() {
        List<Check> checks = new ArrayList<>();
        ServiceLoader.load(Check.class, Check.class.getClassLoader()).forEach(checks::add);
        checks.sort(Comparator.comparing((Check check) -> check.about().category())
                .thenComparing(check -> check.about().id()));
        return checks;
    }

    /** Fresh instances with the thresholds that these settings ask for. */
    public static List<Check> load(Analysis analysis) {
        List<Check> checks = load();
        for (Check check : checks) {
            for (Threshold threshold : check.thresholds()) {
                threshold.set(analysis.thresholds().getOrDefault(threshold.name(), threshold.value()));
            }
        }
        return checks;
    }

    public static List<Listing> list() {
        return load().stream().map(Catalogue::listing).toList();
    }

    public static List<String> ids() {
        return load().stream().map(check -> check.about().id()).toList();
    }

    /** Throws {@link BadInput}, with the nearest valid name, for an unknown check or threshold. */
    public static void validate(Analysis analysis) {
        if (analysis.ignoredChecks().isEmpty() && analysis.thresholds().isEmpty()) return;
        List<String> ids = ids();
        for (String id : analysis.ignoredChecks()) {
            if (!ids.contains(id)) throw Spelling.unknown("check", id, ids);
        }
        List<String> names = load().stream()
                .flatMap(check -> check.thresholds().stream())
                .map(Threshold::name)
                .toList();
        analysis.thresholds().forEach((name, value) -> {
            if (!names.contains(name)) throw Spelling.unknown("threshold", name, names);
            if (!Double.isFinite(value) || value < 0) {
                throw new BadInput("The threshold " + name + " must be a number of 0 or more.");
            }
        });
    }

    private static Listing listing(Check check) {
        About about = check.about();
        Map<String, Double> thresholds = new LinkedHashMap<>();
        check.thresholds().forEach(threshold -> thresholds.put(threshold.name(), threshold.value()));
        return new Listing(
                about.id(),
                about.category().toString(),
                about.severity(),
                about.title(),
                about.why(),
                about.fix(),
                about.scored(),
                thresholds);
    }
}
