package dev.plumbline.core.checks.urls;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class UrlTrackingOrSession extends Check {
    private static final Pattern PARAMETER = Pattern.compile(
            "(?i)[?&;](utm_[a-z_]+|gclid|fbclid|msclkid|jsessionid|phpsessid|sessionid|session_id|aspsessionid[a-z]*)=");

    public UrlTrackingOrSession() {
        super(about("url-tracking-or-session", Category.URLS, Severity.WARNING)
                .title("Internal links with tracking or session parameters")
                .why("They overwrite the visitor's real source in analytics, and give crawlers copies of the page.")
                .fix("Link to the plain address within the site, and keep sessions in a cookie."));
    }

    @Override
    public void page(Page page, Findings findings) {
        for (Link link : page.facts().links()) {
            // An empty or fragment-only href repeats the page's own address, whatever that holds.
            if (link.target().toString().indexOf('=') < 0
                    || !page.site().contains(link.target())
                    || link.target().equals(page.url())) continue;
            Matcher parameter = PARAMETER.matcher(link.target().pathAndQuery());
            if (parameter.find())
                findings.add(link.target(), "It carries " + parameter.group(1) + ".")
                        .source(page.url());
        }
    }
}
