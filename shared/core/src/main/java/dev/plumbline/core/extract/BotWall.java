package dev.plumbline.core.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plumbline.core.fetch.Headers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a firewall's challenge. Vendors also put scripts on ordinary pages, so only marks that are particular to
 * the interstitial count.
 */
public final class BotWall {
    private static final int SEARCHED_BYTES = 64 * 1024;

    private record Mark(String text, String vendor) {}

    private static final List<Mark> MARKS = List.of(
            new Mark("_cf_chl_opt", "Cloudflare"),
            new Mark("cf-browser-verification", "Cloudflare"),
            new Mark("/orchestrate/chl_page", "Cloudflare"),
            new Mark("<title>Just a moment...</title>", "Cloudflare"),
            new Mark("<title>Attention Required! | Cloudflare", "Cloudflare"),
            new Mark("captcha-delivery.com", "DataDome"),
            new Mark("px-captcha", "HUMAN"),
            new Mark("Incapsula incident ID", "Imperva"),
            new Mark("<title>Pardon Our Interruption", "Imperva"),
            new Mark("errors&#46;edgesuite&#46;net", "Akamai"),
            new Mark("window.gokuProps", "AWS WAF"),
            new Mark("<title>Vercel Security Checkpoint", "Vercel"),
            new Mark("sucuri_cloudproxy_js", "Sucuri"),
            new Mark("id=\"anubis_challenge\"", "Anubis"));

    private BotWall() {}

    /** The header that marks a response as a challenge, whatever its status. */
    public static @Nullable String inHeaders(Headers headers) {
        for (String name : List.of("cf-mitigated", "x-vercel-mitigated", "x-amzn-waf-action")) {
            String value = headers.first(name);
            if ("challenge".equalsIgnoreCase(value) || "captcha".equalsIgnoreCase(value)) return name + ": " + value;
        }
        return null;
    }

    static @Nullable String inBody(byte[] body) {
        String start = new String(body, 0, Math.min(body.length, SEARCHED_BYTES), ISO_8859_1);
        for (Mark mark : MARKS) {
            if (start.contains(mark.text())) return "a challenge page of " + mark.vendor() + " (" + mark.text() + ")";
        }
        return null;
    }
}
