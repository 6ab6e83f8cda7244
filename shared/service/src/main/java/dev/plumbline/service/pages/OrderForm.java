package dev.plumbline.service.pages;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.service.audit.AuditOrder;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.project.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the form of an audit's settings into an order, and back. */
final class OrderForm {
    private static final List<String> TEXTS = List.of("url", "locale", "device", "robots");
    private static final List<String> NUMBERS = List.of("pages", "maxDepth", "gap");
    private static final List<String> LISTS = List.of("include", "exclude", "aiQuestions");
    private static final List<String> SWITCHES = List.of("render", "documents");

    private OrderForm() {}

    static AuditOrder read(Fields form) {
        return read(form, AuditOrder.of(Map.of()));
    }

    /** What only the API can set is kept from {@code saved}. */
    static AuditOrder read(Fields form, AuditOrder saved) {
        Map<String, @Nullable Object> order = new HashMap<>(saved.fields());
        TEXTS.forEach(name -> order.put(name, form.optional(name)));
        NUMBERS.forEach(name -> order.put(name, form.number(name)));
        LISTS.forEach(name -> order.put(name, form.has(name) ? form.lines(name) : null));
        SWITCHES.forEach(name -> order.put(name, form.has(name) ? true : null));
        order.put("url", form.text("url"));
        order.put("external", form.has("noExternal") ? false : null);
        if (form.has("header")) {
            String[] header = form.text("header").split(":", 2);
            if (header.length < 2) throw new BadInput("Write the header as Name: value.");
            order.put("headers", Map.of(header[0].strip(), header[1].strip()));
        } else if (form.has("forgetHeaders")) {
            order.put("headers", Map.of());
        }
        return AuditOrder.of(order);
    }

    static Fields of(Project project) {
        Map<String, String> form = new HashMap<>();
        project.settings().fields().forEach((name, value) -> {
            if (value instanceof List<?> lines)
                form.put(name, lines.stream().map(String::valueOf).collect(Collectors.joining("\n")));
            else if (!value.equals(false)) form.put(name, value.toString());
            else if (name.equals("external")) form.put("noExternal", "on");
        });
        form.put("name", project.name());
        form.put("schedule", project.schedule().toString());
        return new Fields(form);
    }
}
