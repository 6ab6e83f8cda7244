package dev.plumbline.core.extract;

import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Collects {@code title} and {@code meta} elements. */
final class MetaCollector {
    private static final int LONGEST_VALUE = 2000;
    private static final int MOST_REPEATS = 10;
    private static final Pattern REFRESH = Pattern.compile(
            "\\s*+(\\d{1,9}+)[\\d.]*+[\\s;,]++(?:url\\s*+=\\s*+)?+(?:'([^']*+)|\"([^\"]*+)|(.++))",
            Pattern.CASE_INSENSITIVE);

    private final List<String> titles = new ArrayList<>();
    private final List<String> descriptions = new ArrayList<>();
    private final List<String> securityPolicies = new ArrayList<>();
    private final List<RobotsDirective> directives = new ArrayList<>();
    private final Map<String, String> social = new HashMap<>();
    private @Nullable String lang;
    private @Nullable String viewport;
    private @Nullable String refresh;
    private Source refreshSource = Source.HEAD;
    private boolean titleInBody;
    private boolean mobileAlternate;
    private boolean displaced;

    void html(Element html) {
        String value = html.hasAttr("lang") ? html.attr("lang") : html.attr("xml:lang");
        if (!value.isBlank()) lang = Strings.tidy(value, 100);
    }

    void title(Element title, int zone) {
        if (titles.isEmpty()) titleInBody = !Zone.any(zone, Zone.HEAD);
        displaced |= titleInBody;
        if (titles.size() < MOST_REPEATS) titles.add(Strings.tidy(title.wholeText(), LONGEST_VALUE));
    }

    void mobileAlternate() {
        mobileAlternate = true;
    }

    void meta(Element meta, int zone) {
        String content = meta.attr("content");
        String name = Strings.lower(meta.attr("name")).strip();
        String property = Strings.lower(meta.attr("property")).strip();
        if (name.equals("description")) {
            if (descriptions.size() < MOST_REPEATS) descriptions.add(Strings.tidy(content, LONGEST_VALUE));
        } else if (name.equals("viewport")) {
            viewport = Strings.tidy(content, 300);
        } else if (namesBot(name)) {
            RobotsDirectiveParser.parse(content, name, Zone.source(zone), directives);
        }
        social(name, content);
        social(property, content);
        httpEquiv(meta.attr("http-equiv").strip(), content, zone);
        displaced |= !Zone.any(zone, Zone.HEAD) && !(name.isEmpty() && property.isEmpty());
    }

    private static boolean namesBot(String name) {
        return name.equals(RobotsDirective.ALL_BOTS)
                || name.endsWith("bot")
                || name.startsWith("googlebot-")
                || name.endsWith("spider")
                || name.endsWith("-extended")
                || name.equals("yandex");
    }

    private void social(String name, String content) {
        if ((name.startsWith("og:") || name.equals("twitter:card")) && !content.isBlank()) {
            social.putIfAbsent(name, Strings.tidy(content, LONGEST_VALUE));
        }
    }

    private void httpEquiv(String header, String content, int zone) {
        if (header.equalsIgnoreCase("refresh") && refresh == null && !Zone.any(zone, Zone.NOSCRIPT)) {
            refresh = content;
            refreshSource = Zone.source(zone);
        } else if (header.equalsIgnoreCase("content-security-policy") && securityPolicies.size() < MOST_REPEATS) {
            securityPolicies.add(Strings.tidy(content, 8000));
        }
    }

    /** Whether a title or a named meta element landed in the body. */
    boolean displaced() {
        return displaced;
    }

    Metadata metadata() {
        return new Metadata(titles, titleInBody, descriptions, lang, viewport, mobileAlternate, securityPolicies);
    }

    RobotsDirectives robots(Headers headers) {
        List<RobotsDirective> all =
                new ArrayList<>(RobotsDirectives.ofHeaders(headers).all());
        all.addAll(directives);
        return new RobotsDirectives(all);
    }

    @Nullable
    Refresh refresh(Headers headers, Url page, Url base) {
        String header = headers.first("refresh");
        String value = header == null ? refresh : header;
        if (value == null) return null;
        Matcher parts = REFRESH.matcher(value);
        if (!parts.lookingAt()) return null;
        String written = parts.group(parts.group(2) != null ? 2 : parts.group(3) != null ? 3 : 4);
        Url target = BaseUrl.resolve(header == null ? base : page, written);
        if (target == null || target.equals(page)) return null;
        return new Refresh(Integer.parseInt(parts.group(1)), target, header == null ? refreshSource : Source.HEADER);
    }

    Social social(Url base) {
        String image =
                social.getOrDefault("og:image", social.getOrDefault("og:image:url", social.get("og:image:secure_url")));
        return new Social(
                social.size() > (social.containsKey("twitter:card") ? 1 : 0),
                social.get("og:title"),
                social.get("og:type"),
                image,
                image == null ? null : BaseUrl.resolve(base, image),
                BaseUrl.resolve(base, social.getOrDefault("og:url", "")),
                social.get("twitter:card"));
    }
}
