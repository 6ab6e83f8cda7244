package dev.plumbline.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.testing.Reply;
import dev.plumbline.service.testing.Browser;
import dev.plumbline.service.testing.Website;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
    private static final String MARKUP = "<img src=x onerror=window.hacked=1></script><b id=injected>";

    @AutoClose
    private final Website web = new Website();

    @AutoClose
    private final Browser browser = new Browser();

    private final com.microsoft.playwright.Page page = browser.page;

    @AfterEach
    void noScriptFailedAndNothingBrokeThePolicy() {
        assertThat(browser.complaints).isEmpty();
    }

    @Test
    void aGuestGoesFromTheFormToTheReportByKeyboard() {
        open("/", "home");
        submit("url", "not an address");
        page.waitForSelector("[role=alert]");
        assertThat(page.inputValue("[name=url]")).isEqualTo("not an address");
        submit("url", web.site.origin());
        page.waitForSelector("#live-access .access");
        page.waitForSelector("#page-table tbody tr");
        page.click("#link-internal-broken summary");
        assertThat(page.innerText("#link-internal-broken")).contains("/gone", "It answers 404.", "Correct or remove");
        assertThat(page.innerText(".robots mark")).isEqualTo("Disallow: /");
        browser.look("report");
        page.selectOption("#page-outcome", "blocked");
        assertThat(page.innerText("#page-table tbody"))
                .contains("/staff", "line 2 (Disallow: /staff)")
                .doesNotContain("/gone");
        page.selectOption("#page-outcome", "");
        page.press("[data-sort=address]", "Enter");
        page.press("[data-sort=address]", "Enter");
        assertThat(page.innerText("#page-table tbody summary")).isEqualTo("/staff");
    }

    @Test
    void aCustomerSignsInPaysAuditsAndDeletes() {
        open("/sign-in", "sign-in");
        submit("email", "ana@example.com");
        page.waitForSelector("text=ana@example.com");
        browser.look("link-sent");
        open(web.signInLink().path(), "confirm");
        browser.press("Sign in");
        page.waitForURL("**/account");
        open("/account/credits", "credits-empty");
        page.click("[name=dollars][value='5']");
        page.waitForURL("**/pay/*");
        page.click("button");
        page.waitForSelector("text=Your credits have been added");

        open("/account", "account-empty");
        page.fill("[name=pages]", "20");
        assertThat(page.innerText("output")).contains("20 credits");
        web.site.on("/e", Reply.page("Slow", "").after(3_000));
        submit("url", web.site.origin());
        page.waitForSelector("#live-pages li");
        browser.look("progress");
        page.waitForSelector("text=cost 7 credits");
        String report = page.url();

        open("/account/projects", "projects-empty");
        submit("url", web.site.origin());
        page.waitForURL("**/projects/*");
        browser.look("project");
        open("/account/sites", "sites-empty");
        submit("host", "example.com");
        page.waitForSelector("[value^=plumbline-verification]");
        browser.look("sites");
        for (String tab : List.of("", "/projects", "/credits", "/keys", "/settings"))
            open("/account" + tab, "account" + tab.replace('/', '-'));

        page.navigate(report);
        page.click("a.danger");
        browser.press("Delete the audit");
        page.waitForURL("**/account");
        assertThat(page.navigate(report).status()).isEqualTo(404);
        browser.look("not-found");
        assertThat(web.blobs.all()).isEmpty();
    }

    @Test
    void theCheckerTestsADraftAndFixesIt() {
        open("/bot", "bot");
        submit("host", "example.com");
        page.waitForURL("**/operators/*");
        browser.look("operator");
        open("/robots-checker", "checker-empty");
        submit("url", web.site.origin());
        page.waitForSelector(".access");
        page.fill("[name=path]", "/staff");
        page.click("[name=do][value=test]");
        page.waitForSelector("#outcome >> text=Disallow: /staff");
        browser.look("checker-trial");
        page.selectOption("[name=training]", "block");
        page.click("[name=do][value=fix]");
        page.waitForSelector("#outcome >> text=+User-agent: ClaudeBot");
        browser.look("checker-fix");
    }

    @Test
    void markupFromASiteStaysText(@TempDir Path folder) throws IOException {
        web.site
                .on("/robots.txt", Reply.text("User-agent: GPTBot\nDisallow: / #" + MARKUP + "\n" + MARKUP))
                .on("/", Reply.page(MARKUP, "<a href=\"/" + MARKUP + "\"></a><a href='javascript:location=1'>Go</a>"));
        String audit = web.audit(null, Map.of());
        Path file = Files.writeString(
                folder.resolve("report.html"),
                web.get(null, audit + "/report?format=html").text());
        for (String address : List.of(
                web.url().at(audit.substring("/api".length())).toString(),
                file.toUri().toString())) {
            page.navigate(address);
            page.click("#page-table tbody summary");
            assertThat(page.innerText("#page-table")).contains(MARKUP);
            assertThat(page.innerText(".robots")).contains(MARKUP);
            assertThat(
                            page.evaluate(
                                    "[window.hacked, ...document.querySelectorAll('#injected, img, [href^=javascript]')].filter(Boolean).length"))
                    .isEqualTo(0);
        }
    }

    private void open(String path, String name) {
        page.navigate(web.url().at(path).toString());
        browser.look(name);
    }

    private void submit(String field, String value) {
        page.fill("[name=" + field + "]", value);
        page.press("[name=" + field + "]", "Enter");
    }
}
