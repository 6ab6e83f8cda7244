package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;

/** Collects where forms submit to, and which of them ask for a password. */
final class FormCollector {
    private static final int MOST_FORMS = 100;

    /** Whether a password goes there, by the action as written. */
    private final Map<String, Boolean> actions = new LinkedHashMap<>();

    void add(Element element) {
        if (actions.size() >= MOST_FORMS) return;
        if (element.nameIs("form")) {
            if (!element.attr("method").equalsIgnoreCase("dialog")) actions.putIfAbsent(element.attr("action"), false);
        } else if (element.hasAttr("formaction")) {
            actions.putIfAbsent(element.attr("formaction"), false);
        } else if (element.attr("type").equalsIgnoreCase("password")) {
            Element form = element.parent();
            while (form != null && !form.nameIs("form")) form = form.parent();
            actions.put(form == null ? "" : form.attr("action"), true);
        }
    }

    List<Form> forms(Url page, Url base) {
        List<Form> forms = new ArrayList<>();
        actions.forEach((action, password) ->
                forms.add(new Form(action.isBlank() ? page : BaseUrl.resolve(base, action), password)));
        return forms;
    }
}
