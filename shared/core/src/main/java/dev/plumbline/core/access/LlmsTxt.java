package dev.plumbline.core.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads llms.txt, a proposed Markdown guide to a site for language models. */
public final class LlmsTxt {
    private static final Pattern LINK = Pattern.compile("]\\(\\s*+<?((?:[^\\s()<>]++|\\([^\\s()]*+\\))++)");
    private static final Pattern ITEM = Pattern.compile("[-*+]\\s");
    private static final Pattern TITLE = Pattern.compile("#\\s++\\S");

    private LlmsTxt() {}

    public enum State {
        PRESENT,
        HTML_RESPONSE,
        ABSENT,
        UNKNOWN;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static State stateOf(SiteFile file) {
        Response response = file.response();
        if (response == null || file.failure() != null) return State.UNKNOWN;
        if (response.isSuccess()) {
            if (text(file.body()).isBlank()) return State.ABSENT;
            boolean htmlFragment = response.headers().declaresHtml()
                    && text(file.body()).stripLeading().startsWith("<");
            return htmlFragment || TextFiles.isHtml(file.body()) ? State.HTML_RESPONSE : State.PRESENT;
        }
        int status = response.status();
        return status / 100 == 4 && status != 401 && status != 403 && status != 429 ? State.ABSENT : State.UNKNOWN;
    }

    static AccessRow.LlmsFile describe(SiteFile file) {
        Response response = file.response();
        State state = stateOf(file);
        return new AccessRow.LlmsFile(
                file.url(),
                state,
                response == null ? null : response.status(),
                file.finalUrl(),
                response == null ? null : response.headers().first("content-type"),
                file.body().length,
                note(file, state));
    }

    private static @Nullable String note(SiteFile file, State state) {
        if (file.failure() != null) return file.failure().message();
        Response response = file.response();
        if (response == null || file.redirectProblem() != null) return "Its redirects led to no file.";
        return switch (state) {
            case PRESENT -> response.truncated() ? "Only the first 64 KiB were read." : null;
            case HTML_RESPONSE -> "The answer is a web page, as from a site that answers every address with one.";
            case ABSENT -> response.isSuccess() ? "The file is empty." : null;
            case UNKNOWN -> "A " + response.status() + " does not say whether there is a file.";
        };
    }

    /** The targets of the Markdown links that stay on the site, each once. An HTML page has none. */
    public static List<Url> links(byte[] body, Url base) {
        if (TextFiles.isHtml(body)) return List.of();
        return prose(body).stream()
                .flatMap(line -> LINK.matcher(line).results().filter(link -> link.end() < line.length()))
                .flatMap(link -> base.resolve(link.group(1)).stream())
                .filter(url -> url.isSameSite(base) && !url.hasCredentials())
                .map(Url::withoutFragment)
                .distinct()
                .toList();
    }

    /** Where the file departs from the proposed format. */
    public static List<String> faults(byte[] body) {
        List<String> lines = prose(body);
        List<String> faults = new ArrayList<>();
        List<String> opening = lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("<"))
                .limit(2)
                .toList();
        boolean underlined = opening.size() == 2 && opening.getLast().strip().matches("=+");
        if (!underlined
                && (opening.isEmpty()
                        || !TITLE.matcher(opening.getFirst().strip()).lookingAt())) {
            faults.add("It does not open with a \"# Name\" heading.");
        }
        boolean inSection = false;
        // A file that was cut at our cap may end in half a link.
        int whole = body.length < Limits.LLMS_BYTES ? lines.size() : lines.size() - 1;
        for (int i = 0; i < whole; i++) {
            String line = lines.get(i);
            inSection |= line.startsWith("## ");
            if (inSection
                    && ITEM.matcher(line).lookingAt()
                    && !LINK.matcher(line).find()) {
                faults.add("The item on line " + (i + 1) + " has no [name](address) link.");
            }
        }
        return faults;
    }

    /** The lines, with those of fenced code left blank. */
    private static List<String> prose(byte[] body) {
        List<String> lines = new ArrayList<>();
        boolean inCode = false;
        for (String line : text(body).lines().toList()) {
            boolean fence = line.stripLeading().startsWith("```");
            inCode ^= fence;
            lines.add(inCode || fence ? "" : line);
        }
        return lines;
    }

    private static String text(byte[] body) {
        return new String(body, UTF_8).replace("\uFEFF", "");
    }
}
