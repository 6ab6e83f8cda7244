package dev.plumbline.service.pages;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Sessions;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.WebResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What every template is given.
 *
 * @param fields what the page's form shows, so that a refusal loses nothing that was typed
 */
public record View(
        ServiceSettings settings,
        String path,
        Sessions.@Nullable Session session,
        Fields fields,
        @Nullable String error,
        @Nullable String notice) {
    public static final List<Map.Entry<String, String>> ACCOUNT_TABS = List.of(
            Map.entry("Audits", "/account"),
            Map.entry("Projects", "/account/projects"),
            Map.entry("Credits", "/account/credits"),
            Map.entry("Keys", "/account/keys"),
            Map.entry("Sites", "/account/sites"),
            Map.entry("Account", "/account/settings"));

    private static final gg.jte.TemplateEngine TEMPLATES = gg.jte.TemplateEngine.createPrecompiled(
            null, gg.jte.ContentType.Html, View.class.getClassLoader(), "dev.plumbline.service.pages.jte");

    public Account account() {
        return requireNonNull(session).account();
    }

    /** The value of a link's aria-current. */
    public @Nullable String current(String target) {
        return path.equals(target) ? "page" : null;
    }

    View showing(Fields other) {
        return new View(settings, path, session, other, error, notice);
    }

    View saying(String sentence) {
        return new View(settings, path, session, fields, null, sentence);
    }

    WebResponse render(String template) {
        return render(template, Map.of());
    }

    WebResponse render(String template, Map<String, ?> parameters) {
        Map<String, Object> all = new HashMap<>(parameters);
        all.put("view", this);
        gg.jte.output.StringOutput html = new gg.jte.output.StringOutput();
        TEMPLATES.render(template + ".jte", all, html);
        return WebResponse.html(html.toString());
    }

    /** Does what a form asks; if that is refused, shows the form's page again with the reason. */
    WebResponse attempt(Supplier<WebResponse> action, Function<View, WebResponse> formPage) {
        Problem problem;
        try {
            return action.get();
        } catch (Problem refused) {
            problem = refused;
        } catch (BadInput refused) {
            problem = Problem.of(refused);
        } catch (HostBusy busy) {
            problem = Problem.of(busy);
        }
        return problem.applyTo(formPage.apply(new View(settings, path, session, fields, problem.sentence, null)));
    }
}
