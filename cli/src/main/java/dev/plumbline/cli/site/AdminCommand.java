package dev.plumbline.cli.site;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.cli.ExitCode;
import dev.plumbline.cli.Network;
import dev.plumbline.cli.PlaceOptions;
import dev.plumbline.cli.Workspace;
import dev.plumbline.cli.remote.ApiClient;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Spelling;
import dev.plumbline.core.url.Url;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The team's commands. Each is one call of the admin API, on a deployment or on this machine's data folder. */
@Command(
        name = "admin",
        description =
                "For the team: keys, credits, suspensions and blocks. With --server, the key is $PLUMBLINE_ADMIN_KEY.",
        footer = {
            "",
            "Actions:",
            "  account EMAIL              show the balance and the keys",
            "  key EMAIL [NAME]           issue an API key",
            "  revoke EMAIL KEY-ID",
            "  grant EMAIL CREDITS [NOTE] give credits, or take them if negative",
            "  suspend EMAIL | restore EMAIL",
            "  stop HOST | block HOST | lift HOST | erase HOST",
            "  slow HOST SECONDS",
            "  lookup HOST TIME           were we requesting it then?",
            "",
            "Example:",
            "  plumbline admin grant ana@example.com 5000 --server https://example.com"
        })
public final class AdminCommand implements Callable<Integer> {
    private static final List<String> ACTIONS = List.of(
            "account", "key", "revoke", "grant", "suspend", "restore", "stop", "block", "lift", "erase", "slow",
            "lookup");

    @Parameters(index = "0", paramLabel = "ACTION", description = "One of those below.")
    private String action = "";

    @Parameters(index = "1", paramLabel = "EMAIL|HOST", description = "Whom it concerns.")
    private String subject = "";

    @Parameters(index = "2..3", arity = "0..2", paramLabel = "VALUE", description = "As the action needs.")
    private List<String> values = new ArrayList<>();

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Override
    public Integer call() {
        System.out.println(place.api("PLUMBLINE_ADMIN_KEY")
                .map(this::act)
                .orElseGet(this::actLocally)
                .toPrettyString());
        return ExitCode.DONE;
    }

    private JsonNode actLocally() {
        try (Workspace workspace = place.open();
                Network network = new Network(Set.of())) {
            ServiceSettings settings = LocalWebsite.settings(workspace, Url.of("http://127.0.0.1/"), System::getenv);
            return act(new ApiClient(
                    settings.baseUrl(),
                    settings.adminKey(),
                    LocalWebsite.service(workspace, network, settings)::handle));
        }
    }

    private JsonNode act(ApiClient api) {
        return switch (action) {
            case "account" -> api.get("/api/admin/account?email=" + Fields.encode(subject));
            case "key" ->
                api.json(
                        "POST",
                        "/api/admin/keys",
                        Map.of("email", subject, "name", values.isEmpty() ? "From the team" : values.getFirst()));
            case "revoke" ->
                api.json("POST", "/api/admin/revocations", Map.of("email", subject, "id", value("the key's id")));
            case "grant" ->
                api.json(
                        "POST",
                        "/api/admin/grants",
                        Map.of(
                                "email",
                                subject,
                                "credits",
                                number("the credits"),
                                "note",
                                values.size() < 2 ? "From the team" : values.getLast()));
            case "suspend", "restore" ->
                api.json(
                        "POST",
                        "/api/admin/suspensions",
                        Map.of("email", subject, "suspended", action.equals("suspend")));
            case "stop", "block", "lift", "erase" ->
                api.json("POST", "/api/admin/orders", Map.of("host", subject, "action", action));
            case "slow" ->
                api.json(
                        "POST",
                        "/api/admin/orders",
                        Map.of("host", subject, "action", action, "seconds", number("the seconds")));
            case "lookup" ->
                api.get("/api/admin/callers?host=" + Fields.encode(subject) + "&at="
                        + Fields.encode(value("the time")));
            default -> throw Spelling.unknown("action", action, ACTIONS);
        };
    }

    private String value(String what) {
        if (values.isEmpty()) throw new BadInput(action + " also needs " + what + "; see plumbline admin --help.");
        return values.getFirst();
    }

    private long number(String what) {
        if (!value(what).matches("-?\\d{1,10}")) throw new BadInput("Give " + what + " as a whole number.");
        return Long.parseLong(value(what));
    }
}
