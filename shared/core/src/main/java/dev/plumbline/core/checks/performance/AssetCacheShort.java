package dev.plumbline.core.checks.performance;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Needs;
import dev.plumbline.core.checks.Threshold;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Address;
import dev.plumbline.core.visit.Entry;
import dev.plumbline.core.visit.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.utils.DateUtils;

@AutoService(Check.class)
public final class AssetCacheShort extends Check {
    private static final Pattern MAX_AGE = Pattern.compile("(?:^|[,\\s])max-age\\s*=\\s*\"?(\\d{1,18})");

    private final Threshold seconds = threshold("seconds", 86_400);

    public AssetCacheShort() {
        super(about("asset-cache-short", Category.PERFORMANCE, Severity.NOTICE)
                .title("Static files that browsers may not keep")
                .why("Returning visitors ask again for files that have not changed.")
                .fix("Put a version in the file's address, and send Cache-Control: max-age=31536000, immutable.")
                .needs(Needs.OWN_SERVER));
    }

    @Override
    public void visit(Visit visit, Address address, Findings findings) {
        Response response = visit.response();
        boolean asset = address.kind() == Entry.Kind.CODE || address.kind() == Entry.Kind.IMAGE;
        if (response == null
                || !asset
                || !address.isInternal()
                || !address.isSuccess()
                || response.headers().declaresHtml()) return;
        Headers headers = response.headers();
        // A file whose address never changes is right to be revalidated.
        if (!Assets.isVersioned(address.url()) && (headers.has("etag") || headers.has("last-modified"))) return;
        String control = String.join(", ", headers.all("cache-control")).toLowerCase(Locale.ROOT);
        if (freshSeconds(control, headers, visit.at()) >= seconds.value()) return;
        if (control.contains("no-cache") && !Assets.isVersioned(address.url())) return;
        String evidence = control.isEmpty()
                ? "It is sent without Cache-Control."
                : "It is sent with Cache-Control: " + control + ".";
        findings.add(address.url(), evidence).withReferrers();
    }

    private static long freshSeconds(String control, Headers headers, Instant at) {
        if (control.contains("no-store") || control.contains("no-cache")) return 0;
        Matcher maxAge = MAX_AGE.matcher(control);
        if (maxAge.find()) return Long.parseLong(maxAge.group(1));
        Instant expires = DateUtils.parseStandardDate(requireNonNullElse(headers.first("expires"), ""));
        Instant sent = DateUtils.parseStandardDate(requireNonNullElse(headers.first("date"), ""));
        return expires == null
                ? 0
                : Duration.between(requireNonNullElse(sent, at), expires).toSeconds();
    }
}
