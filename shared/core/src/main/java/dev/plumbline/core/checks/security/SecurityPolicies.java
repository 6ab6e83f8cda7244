package dev.plumbline.core.checks.security;

import dev.plumbline.core.site.Page;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A page's enforced Content-Security-Policy. */
final class SecurityPolicies {
    private SecurityPolicies() {}

    static List<String> inHeaders(Page page) {
        return page.response().headers().all("content-security-policy");
    }

    static List<String> all(Page page) {
        return Stream.concat(inHeaders(page).stream(), page.facts().metadata().securityPolicies().stream())
                .toList();
    }

    static boolean have(List<String> policies, String directive) {
        return policies.stream()
                .anyMatch(policy -> policy.toLowerCase(Locale.ROOT).contains(directive));
    }

    /** Whether the browser turns the page's http addresses into https ones. */
    static boolean upgradeRequests(Page page) {
        return have(all(page), "upgrade-insecure-requests");
    }
}
