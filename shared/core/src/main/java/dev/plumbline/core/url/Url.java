package dev.plumbline.core.url;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An absolute http or https address in its standard spelling. Two are equal when a browser would spell them alike. */
public final class Url implements Comparable<Url> {
    private final String href;

    Url(String href) {
        this.href = href;
    }

    /** Empty when the text is not an absolute http or https address. */
    public static Optional<Url> parse(String text) {
        return Optional.ofNullable(UrlParser.parse(text, null));
    }

    /** For text that is known to be an address. */
    public static Url of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("Not an http or https address: " + text));
    }

    /** Takes back what {@link #toString} gave, without parsing it again. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Url ofStored(String href) {
        return new Url(href);
    }

    /** Empty when the reference is malformed or has another scheme. */
    public Optional<Url> resolve(String reference) {
        return Optional.ofNullable(UrlParser.parse(reference, this));
    }

    public boolean isHttps() {
        return href.charAt(4) == 's';
    }

    public String scheme() {
        return isHttps() ? "https" : "http";
    }

    public boolean hasCredentials() {
        return hostStart() != authorityStart();
    }

    /** Lower case and ASCII; an IPv6 address keeps its brackets. */
    public String host() {
        return href.substring(hostStart(), hostEnd());
    }

    /** The host, and the port unless it is the scheme's own. */
    public String authority() {
        return href.substring(hostStart(), pathStart());
    }

    public int port() {
        int hostEnd = hostEnd();
        if (href.charAt(hostEnd) == ':') return Integer.parseInt(href, hostEnd + 1, pathStart(), 10);
        return isHttps() ? 443 : 80;
    }

    public boolean hasIpHost() {
        return Hosts.isIpAddress(host());
    }

    public String origin() {
        return scheme() + "://" + authority();
    }

    /** The address of a path that is already percent-encoded, on the same origin. */
    public Url at(String absolutePath) {
        return new Url(origin() + absolutePath);
    }

    /** What one site's addresses share: the host without {@code www.}, and any unusual port. */
    public String siteKey() {
        int start = hostStart();
        int hostEnd = hostEnd();
        if (href.startsWith("www.", start)) start += 4;
        if (href.charAt(hostEnd - 1) != '.') return href.substring(start, pathStart());
        return href.substring(Math.min(start, hostEnd - 1), hostEnd - 1) + href.substring(hostEnd, pathStart());
    }

    public boolean isSameSite(Url other) {
        return href.regionMatches(0, other.href, 0, pathStart() + 1)
                || siteKey().equals(other.siteKey());
    }

    public String path() {
        return href.substring(pathStart(), pathEnd());
    }

    public @Nullable String query() {
        int question = href.indexOf('?');
        if (question < 0) return null;
        int queryEnd = queryEnd();
        return question < queryEnd ? href.substring(question + 1, queryEnd) : null;
    }

    /** The target of a request line, which is also what robots.txt rules are matched against. */
    public String pathAndQuery() {
        return href.substring(pathStart(), queryEnd());
    }

    public @Nullable String fragment() {
        int hash = href.indexOf('#');
        return hash < 0 ? null : href.substring(hash + 1);
    }

    public Url withoutFragment() {
        int hash = href.indexOf('#');
        return hash < 0 ? this : new Url(href.substring(0, hash));
    }

    public Url withoutCredentials() {
        return hasCredentials() ? new Url(scheme() + "://" + href.substring(hostStart())) : this;
    }

    /** The page that this address names: neither a fragment nor a tracking parameter makes a new one. */
    public Url asPage() {
        Url bare = withoutFragment();
        String query = bare.query();
        if (query == null) return bare;
        String kept = TrackingParameters.strip(query);
        if (kept.equals(query)) return bare;
        return new Url(href.substring(0, pathEnd()) + (kept.isEmpty() ? "" : "?" + kept));
    }

    /** Everything before the path, with any credentials. */
    String root() {
        return href.substring(0, pathStart());
    }

    private int authorityStart() {
        return isHttps() ? 8 : 7;
    }

    private int pathStart() {
        return href.indexOf('/', authorityStart());
    }

    private int hostStart() {
        return Math.max(href.lastIndexOf('@', pathStart()) + 1, authorityStart());
    }

    private int hostEnd() {
        int start = hostStart();
        if (href.charAt(start) == '[') return href.indexOf(']', start) + 1;
        int colon = href.indexOf(':', start, pathStart());
        return colon < 0 ? pathStart() : colon;
    }

    private int pathEnd() {
        int queryEnd = queryEnd();
        int question = href.indexOf('?', 0, queryEnd);
        return question < 0 ? queryEnd : question;
    }

    private int queryEnd() {
        int hash = href.indexOf('#');
        return hash < 0 ? href.length() : hash;
    }

    @Override
    public int compareTo(Url other) {
        return href.compareTo(other.href);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Url url && href.equals(url.href);
    }

    @Override
    public int hashCode() {
        return href.hashCode();
    }

    @JsonValue
    @Override
    public String toString() {
        return href;
    }
}
