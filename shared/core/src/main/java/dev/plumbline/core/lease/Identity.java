package dev.plumbline.core.lease;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Conduct;
import dev.plumbline.core.base.Product;
import java.util.Map;
import java.util.function.Function;

/**
 * Who the crawler says it is.
 *
 * @param botPage the address of the page that explains the crawler
 * @param extraHeaders opens the extra headers of an audit that has some
 */
public record Identity(String botPage, Function<AuditSettings, Map<String, String>> extraHeaders, int chromeVersion) {
    /** For an installation that has not said where its crawler page is. */
    public static final Identity DEFAULT = of("https://plumbline.example/bot");

    public static final int CHROME_VERSION = 156;

    public static Identity of(String botPage) {
        return new Identity(botPage, _ -> Map.of());
    }

    public Identity(String botPage, Function<AuditSettings, Map<String, String>> extraHeaders) {
        this(botPage, extraHeaders, CHROME_VERSION);
    }

    public Identity asChrome(int version) {
        return new Identity(botPage, extraHeaders, version);
    }

    public String userAgent(Conduct.Device device) {
        boolean mobile = device == Conduct.Device.MOBILE;
        return "Mozilla/5.0 (" + (mobile ? "Linux; Android 10; K" : "X11; Linux x86_64")
                + ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/" + chromeVersion + ".0.0.0 "
                + (mobile ? "Mobile " : "") + "Safari/537.36 (compatible; " + Product.BOT_TOKEN + "/" + Product.VERSION
                + "; +" + botPage + ")";
    }
}
