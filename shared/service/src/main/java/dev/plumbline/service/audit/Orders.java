package dev.plumbline.service.audit;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.audit.SettingsRules;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.extract.Extractors;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.config.Prices;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Choices;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns an order into settings, and says what it could cost. */
public final class Orders {

    private final ServiceSettings settings;
    private final Targets targets;

    public Orders(ServiceSettings settings, Targets targets) {
        this.settings = settings;
        this.targets = targets;
    }

    /** The settings of a free audit, which has no options. */
    AuditSettings readFree(AuditOrder order) {
        Set<String> options = new TreeSet<>(order.fields().keySet());
        options.remove("url");
        if (!options.isEmpty()) {
            throw Callers.needsKey(
                    "A free audit takes url alone; send an API key to use: " + String.join(", ", options) + ".");
        }
        return AuditSettings.of(targets.parse(Call.required(order.url(), "url")), Tier.FREE);
    }

    /** The settings of a deep audit, without trust. */
    public AuditSettings read(AuditOrder order) {
        Url start = targets.parse(Call.required(order.url(), "url"));
        AuditSettings read = new AuditSettings(
                start,
                Tier.DEEP,
                requireNonNullElse(order.pages(), Tier.DEEP.defaultPages),
                scope(order),
                conduct(order),
                Trust.NONE,
                new Analysis(
                        list(order.ignore(), "ignore"),
                        map(order.thresholds(), "thresholds"),
                        map(order.extract(), "extract"),
                        null),
                stages(order));
        // Whether the host is verified is asked later, with a refusal that says how to verify it.
        SettingsRules.validate(read.with(new Trust(Trust.Basis.VERIFIED, null, null)));
        SettingsRules.validateHeaders(headers(order));
        Catalogue.validate(read.analysis());
        if (!read.analysis().extractors().isEmpty())
            Extractors.validate(read.analysis().extractors());
        return read;
    }

    /** The options of this order that only a verified host allows. */
    static List<String> loosening(AuditOrder order, Conduct conduct) {
        List<String> options = new ArrayList<>();
        if (conduct.gapMillis() < Limits.GET_GAP_MILLIS) options.add("gap");
        if (conduct.robots() != Conduct.RobotsMode.OBEY) options.add("robots");
        if (conduct.robotsDraft() != null) options.add("robotsFile");
        if (conduct.userAgent() != null) options.add("userAgent");
        if (conduct.probeBots()) options.add("probeBots");
        if (!headers(order).isEmpty()) options.add("headers");
        return options;
    }

    static Map<String, String> headers(AuditOrder order) {
        return map(order.headers(), "headers");
    }

    public long mostCredits(AuditOrder order) {
        if (!settings.billed()) return 0;
        Prices prices = settings.prices();
        long perPage = prices.page()
                + (isOn(order.render()) ? prices.renderedPage() : 0L)
                + (isOn(order.documents()) ? prices.document() : 0L);
        long answers = (long) list(order.aiQuestions(), "aiQuestions").size()
                * settings.offers().aiModels().size();
        return requireNonNullElse(order.pages(), Tier.DEEP.defaultPages) * perPage + answers * prices.aiAnswer();
    }

    private static Scope scope(AuditOrder order) {
        return new Scope(
                requireNonNullElse(order.external(), true),
                list(order.include(), "include"),
                list(order.exclude(), "exclude"),
                order.maxDepth(),
                list(order.urls(), "urls").stream().map(TypedAddress::parse).toList(),
                List.of());
    }

    private static Conduct conduct(AuditOrder order) {
        int gap = requireNonNullElse(order.gap(), Limits.GET_GAP_MILLIS);
        int parallel = requireNonNullElse(order.parallel(), Limits.IN_FLIGHT);
        if (gap < Limits.LIGHT_GAP_MILLIS)
            throw new BadInput("Give a gap of at least " + Limits.LIGHT_GAP_MILLIS + " ms.");
        if (parallel < 1 || parallel > Limits.IN_FLIGHT)
            throw new BadInput("Give parallel from 1 to " + Limits.IN_FLIGHT + ".");
        return new Conduct(
                gap,
                parallel,
                Choices.parse(Conduct.Device.class, "device", requireNonNullElse(order.device(), "mobile")),
                order.locale(),
                order.userAgent(),
                Choices.parse(Conduct.RobotsMode.class, "robots mode", requireNonNullElse(order.robots(), "obey")),
                order.robotsFile(),
                isOn(order.probeBots()));
    }

    private Stages stages(AuditOrder order) {
        ServiceSettings.Offers offers = settings.offers();
        Stages stages = new Stages(
                isOn(order.render()),
                isOn(order.documents()),
                list(order.aiQuestions(), "aiQuestions").stream().distinct().toList(),
                offers.aiModels());
        if (stages.render() && !offers.render()) throw notOffered("render");
        if (stages.documents() && !offers.documents()) throw notOffered("documents");

        return stages;
    }

    private static BadInput notOffered(String option) {
        return new BadInput("This Plumbline is not set up for " + option + "; leave it out.");
    }

    private static boolean isOn(@Nullable Boolean option) {
        return Boolean.TRUE.equals(option);
    }

    public static List<String> list(@Nullable List<String> given, String field) {
        if (given == null) return List.of();
        requireNoNull(given, field);
        return given;
    }

    private static <V> Map<String, V> map(@Nullable Map<String, V> given, String field) {
        if (given == null) return Map.of();
        requireNoNull(given.values(), field);
        return given;
    }

    private static void requireNoNull(Collection<?> values, String field) {
        if (values.stream().anyMatch(Objects::isNull)) throw new BadInput("Take the null out of \"" + field + "\".");
    }
}
