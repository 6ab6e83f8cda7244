package dev.plumbline.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import java.util.List;
import java.util.stream.Collectors;

/** What crawlers read about this website itself. */
public record OwnSiteFiles(ServiceSettings settings) {
    private static final List<String> PUBLIC_PAGES = List.of("/", "/robots-checker", "/bot", "/sign-in");

    public void addTo(Router routes) {
        routes.get("/robots.txt", _ -> file("text/plain", """
                User-agent: *
                Allow: /

                Sitemap: %s
                """.formatted(settings.link("/sitemap.xml"))));
        routes.get(
                "/sitemap.xml",
                _ -> file(
                        "application/xml",
                        PUBLIC_PAGES.stream()
                                .map(path -> "<url><loc>" + settings.link(path) + "</loc></url>\n")
                                .collect(Collectors.joining(
                                        "",
                                        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
                                        "</urlset>\n"))));
        routes.get("/llms.txt", _ -> file("text/plain", """
                # Plumbline

                > Audits a website for search and AI visibility.

                ## Pages

                - [Free audit](%1$s/): what is wrong with a site, and how to fix it
                - [AI crawler checker](%1$s/robots-checker): which AI crawlers a robots.txt lets in
                - [PlumblineBot](%1$s/bot): the crawler's policy, and how to block or slow it
                - [API](%1$s/api/openapi.json): the OpenAPI description
                """.formatted(settings.link(""))));
    }

    private static WebResponse file(String type, String text) {
        return WebResponse.of(type + "; charset=utf-8", text.getBytes(UTF_8))
                .with("Cache-Control", "public, max-age=3600");
    }
}
