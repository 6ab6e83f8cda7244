package dev.plumbline.service.pages;

import dev.plumbline.service.account.Callers;
import dev.plumbline.service.account.Sessions;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Fields;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the {@link View} for a call. Every page goes through here, and so through the check of its form's token. */
public final class Views {
    private final ServiceSettings settings;
    private final Callers callers;
    private final Sessions sessions;

    public Views(ServiceSettings settings, Callers callers, Sessions sessions) {
        this.settings = settings;
        this.callers = callers;
        this.sessions = sessions;
    }

    View anyone(Call call) {
        return view(call, callers.ofPage(call));
    }

    View signedIn(Call call) {
        return view(call, callers.requireOfPage(call));
    }

    public WebResponse explain(WebRequest request, Problem problem) {
        if (problem.kind == Problem.Kind.NOT_SIGNED_IN) return WebResponse.seeOther("/sign-in");
        // After an unexpected failure the store may be what is down.
        Sessions.Session session = problem.kind == Problem.Kind.INTERNAL
                ? null
                : sessions.of(request).orElse(null);
        return problem.applyTo(new View(settings, request.path(), session, Fields.NONE, null, null)
                .render("problem", Map.of("problem", problem)));
    }

    private View view(Call call, Sessions.@Nullable Session session) {
        return new View(
                settings,
                call.request().path(),
                session,
                call.request().isRead() ? call.query() : call.form(),
                null,
                null);
    }
}
