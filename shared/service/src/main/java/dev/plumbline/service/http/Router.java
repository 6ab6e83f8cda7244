package dev.plumbline.service.http;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the handler for a method and a path. In a pattern, <code>{name}</code> stands for one segment. */
public final class Router {
    /** Keeps whatever a path carries fit to be part of a storage key. */
    private static final String SEGMENT = "[A-Za-z0-9_.:-]{1,700}";

    private final List<Route> routes = new ArrayList<>();

    public record Route(String method, String pattern, Pattern matcher, Function<Call, WebResponse> handler) {}

    public void get(String pattern, Function<Call, WebResponse> handler) {
        add("GET", pattern, handler);
    }

    public void post(String pattern, Function<Call, WebResponse> handler) {
        add("POST", pattern, handler);
    }

    public void put(String pattern, Function<Call, WebResponse> handler) {
        add("PUT", pattern, handler);
    }

    public void delete(String pattern, Function<Call, WebResponse> handler) {
        add("DELETE", pattern, handler);
    }

    private void add(String method, String pattern, Function<Call, WebResponse> handler) {
        String regex = pattern.replace(".", "\\.").replaceAll("\\{(\\w+)}", "(?<$1>" + SEGMENT + ")");
        routes.add(new Route(method, pattern, Pattern.compile(regex), handler));
    }

    public List<Route> routes() {
        return List.copyOf(routes);
    }

    public WebResponse dispatch(WebRequest request) {
        String method = request.isRead() ? "GET" : request.method();
        Set<String> allowed = new TreeSet<>();
        for (Route route : routes) {
            Matcher match = route.matcher().matcher(request.path());
            if (!match.matches()) continue;
            if (route.method().equals(method)) {
                Map<String, String> parameters = new HashMap<>();
                match.namedGroups().forEach((name, group) -> parameters.put(name, match.group(group)));
                return route.handler().apply(new Call(request, parameters));
            }
            allowed.add(route.method());
        }
        if (allowed.isEmpty()) {
            throw Problem.Kind.NOT_FOUND.because("There is nothing at this address; check it for a slip.");
        }
        throw Problem.Kind.METHOD_NOT_ALLOWED
                .because("Use " + String.join(" or ", allowed) + " at this address.")
                .with("Allow", String.join(", ", allowed));
    }
}
