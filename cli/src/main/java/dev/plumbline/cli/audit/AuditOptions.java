package dev.plumbline.cli.audit;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.cli.LocalTools;
import dev.plumbline.cli.input.AddressList;
import dev.plumbline.cli.input.UserFile;
import dev.plumbline.core.audit.Analysis;
import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Scope;
import dev.plumbline.core.audit.Stages;
import dev.plumbline.core.audit.Tier;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.extract.Extractors;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.http.Choices;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what an audit does. */
final class AuditOptions {
    @Option(names = "--pages", paramLabel = "N", description = "Read at most N pages, up to 200,000. Default: 1,000.")
    @Nullable
    Integer pages;

    @Option(names = "--no-external", description = "Make no request and no DNS look-up for any other host.")
    boolean noExternal;

    @Option(names = "--include", paramLabel = "GLOB", description = "Audit only pages that match, such as '/blog/*'.")
    List<String> include = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Never request addresses that match.")
    List<String> exclude = new ArrayList<>();

    @Option(
            names = "--urls",
            paramLabel = "FILE",
            description = "Audit the start page and the pages in this list (text, CSV or XLSX), and follow no link.")
    @Nullable
    Path urlsFile;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The column of --urls, by header or number, where several hold addresses.")
    @Nullable
    String column;

    @Option(
            names = {"--depth", "--max-depth"},
            paramLabel = "N",
            description = "Go at most N clicks from the start.")
    @Nullable
    Integer depth;

    @Option(names = "--locale", paramLabel = "TAG", description = "Ask for this language, such as de-DE.")
    @Nullable
    String locale;

    @Option(names = "--device", paramLabel = "DEVICE", description = "mobile or desktop. Default: mobile.")
    Conduct.Device device = Conduct.Device.MOBILE;

    @Option(
            names = "--render",
            description = "Run each page's scripts in Chromium, and compare the result with its HTML.")
    boolean render;

    @Option(names = "--documents", description = "Read the text, title and language of PDF and Office files.")
    boolean documents;

    @Option(
            names = "--ai-questions",
            paramLabel = "FILE",
            description = "Put these questions, one a line, to the models in PLUMBLINE_AI_MODELS.")
    @Nullable
    Path questionsFile;

    @Option(
            names = "--extract",
            paramLabel = "NAME=RULE",
            description = "Add a column: css:SELECTOR[@ATTRIBUTE], xpath:EXPRESSION or regex:PATTERN.")
    Map<String, String> extractors = new LinkedHashMap<>();

    @Option(
            names = "--threshold",
            paramLabel = "NAME=VALUE",
            description = "Change a check's threshold; plumbline checks lists them.")
    Map<String, Double> thresholds = new LinkedHashMap<>();

    @Option(
            names = "--gap",
            paramLabel = "MS",
            description = "Milliseconds between requests. Under 250 only for a trusted site.")
    @Nullable
    Integer gap;

    @Option(names = "--parallel", paramLabel = "N", description = "Requests in flight. Over 3 only for a trusted site.")
    int parallel = Limits.IN_FLIGHT;

    @Option(names = "--robots", paramLabel = "MODE", description = "obey, or for a trusted site googlebot or ignore.")
    Conduct.RobotsMode robots = Conduct.RobotsMode.OBEY;

    @Option(
            names = "--robots-file",
            paramLabel = "FILE",
            description = "Obey and judge this draft in place of a trusted site's robots.txt.")
    @Nullable
    Path robotsFile;

    @Option(names = "--user-agent", paramLabel = "UA", description = "Send another user agent to a trusted site.")
    @Nullable
    String userAgent;

    @Option(
            names = "--probe-bots",
            description = "Request a trusted site's start page under AI bots' names, to see what its firewall does.")
    boolean probeBots;

    AuditSettings settings(Url start, Trust trust, List<Url> listed, List<String> ignored) {
        int standardGap = trust.basis() == Trust.Basis.FOLDER ? 0 : Limits.GET_GAP_MILLIS;
        Analysis analysis = new Analysis(ignored, thresholds, extractors, null);
        Catalogue.validate(analysis);
        if (!extractors.isEmpty()) Extractors.validate(extractors);
        return AuditSettings.of(start, Tier.COMMAND_LINE)
                .withPages(requireNonNullElse(pages, Tier.COMMAND_LINE.defaultPages))
                .with(trust)
                .with(analysis)
                .with(new Stages(
                        render,
                        documents,
                        questions(),
                        questionsFile == null ? List.of() : LocalTools.modelNames(System::getenv)))
                .with(new Scope(!noExternal, include, exclude, depth, onlyUrls(start), listed))
                .with(new Conduct(
                        requireNonNullElse(gap, standardGap),
                        parallel,
                        device,
                        locale,
                        userAgent,
                        robots,
                        robotsFile == null ? null : UserFile.text(robotsFile),
                        probeBots));
    }

    /** The same for a deployment. What has its default is left out, since a free audit takes no options. */
    AuditOrder order(Url start, List<String> ignored) {
        return new AuditOrder(
                start.toString(),
                pages,
                unless(true, !noExternal),
                unless(List.of(), include),
                unless(List.of(), exclude),
                unless(List.of(), onlyUrls(start).stream().map(Url::toString).toList()),
                depth,
                locale,
                unless("mobile", Choices.word(device)),
                gap,
                unless(Limits.IN_FLIGHT, parallel),
                unless("obey", Choices.word(robots)),
                robotsFile == null ? null : UserFile.text(robotsFile),
                userAgent,
                null,
                unless(false, probeBots),
                unless(List.of(), ignored),
                unless(Map.of(), thresholds),
                unless(Map.of(), extractors),
                unless(false, render),
                unless(false, documents),
                unless(List.of(), questions()));
    }

    private List<String> questions() {
        if (questionsFile == null) return List.of();
        String text = UserFile.text(questionsFile);
        if (text.contains("\uFFFD") || text.contains("\0"))
            throw new BadInput(questionsFile + " is not UTF-8 text; save it as that.");
        List<String> questions = text.lines()
                .map(line -> line.replace('\u00a0', ' ').strip())
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .distinct()
                .toList();
        if (questions.isEmpty()) throw new BadInput(questionsFile + " holds no question; write one a line.");
        return questions;
    }

    private static <T> @Nullable T unless(T standard, T value) {
        return value.equals(standard) ? null : value;
    }

    private List<Url> onlyUrls(Url start) {
        if (urlsFile == null) return List.of();
        List<Url> urls = AddressList.read(UserFile.bytes(urlsFile), column).stream()
                .map(entry -> entry.startsWith("/")
                        ? start.resolve(entry).orElseThrow(() -> new BadInput("\"" + entry + "\" is not a path."))
                        : TypedAddress.parse(TypedAddress.hasScheme(entry) ? entry : start.scheme() + "://" + entry))
                .distinct()
                .toList();
        if (urls.isEmpty()) throw new BadInput(urlsFile + " lists no address.");
        return urls;
    }
}
