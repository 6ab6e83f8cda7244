package dev.plumbline.core.crawl;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.url.PercentEncoding;
import dev.plumbline.core.url.Url;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which addresses an audit's scope lets it request. */
public final class Bounds {
    private final AuditSettings settings;
    private final List<com.google.re2j.Pattern> include;
    private final List<com.google.re2j.Pattern> exclude;

    public Bounds(AuditSettings settings) {
        this.settings = settings;
        this.include = settings.scope().include().stream().map(Bounds::compile).toList();
        this.exclude = settings.scope().exclude().stream().map(Bounds::compile).toList();
    }

    /** Whether anything at all may be sent to this address. */
    public boolean mayContact(Url url, Url home) {
        if (url.toString().length() > Limits.URL_LENGTH || url.hasCredentials()) return false;
        return url.isSameSite(home) || settings.scope().external();
    }

    /** Leaves out a CDN's own endpoints and, for a folder, the parts of its site that the folder does not hold. */
    boolean isOrdinary(Url url) {
        String path = url.path();
        if (path.startsWith("/cdn-cgi/")) return false;
        return settings.trust().basis() != Trust.Basis.FOLDER
                || !url.isSameSite(settings.startUrl())
                || (path + "/").startsWith(settings.startUrl().path());
    }

    public boolean isExcluded(Url url) {
        return matches(exclude, url);
    }

    /** A depth of -1 is unknown. */
    boolean takesPage(Url url, int depth) {
        Integer maxDepth = settings.scope().maxDepth();
        if (maxDepth != null && (depth < 0 || depth > maxDepth)) return false;
        return settings.scope().onlyUrls().isEmpty()
                && !isExcluded(url)
                && (include.isEmpty() || matches(include, url));
    }

    private static boolean matches(List<com.google.re2j.Pattern> globs, Url url) {
        if (globs.isEmpty()) return false;
        return Stream.of(url.path(), url.pathAndQuery(), url.toString())
                .flatMap(form -> Stream.of(form, PercentEncoding.decode(form)))
                .distinct()
                .anyMatch(form -> globs.stream().anyMatch(glob -> glob.matches(form)));
    }

    /** A star is any run of characters, slashes too. A final slash takes in all below it, and a first one is implied. */
    private static com.google.re2j.Pattern compile(String glob) {
        boolean rooted = glob.startsWith("/")
                || glob.startsWith("*")
                || glob.startsWith("http://")
                || glob.startsWith("https://");
        String whole = (rooted ? "" : "/") + glob + (glob.endsWith("/") && glob.length() > 1 ? "*" : "");
        String regex = Arrays.stream(whole.replace("**/", "\0").split("\\*+", -1))
                .map(literal -> Arrays.stream(literal.split("\0", -1))
                        .map(com.google.re2j.Pattern::quote)
                        .collect(Collectors.joining("(.*/)?")))
                .collect(Collectors.joining(".*"));
        return com.google.re2j.Pattern.compile(regex, com.google.re2j.Pattern.DOTALL);
    }
}
