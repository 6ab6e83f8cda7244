package dev.plumbline.service.api;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.url.TypedAddress;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.account.ApiKeys;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.account.EmailAddress;
import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.host.SiteControl;
import dev.plumbline.service.http.Call;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.Slice;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.secret.Tokens;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The team's routes, behind the admin key. */
public record AdminApi(
        Callers callers,
        ServiceSettings settings,
        Accounts accounts,
        ApiKeys keys,
        Ledger ledger,
        Audits audits,
        SiteControl control) {
    private static final long MOST_GRANTED = 1_000_000_000;
    private static final int LONGEST_NOTE = 200;

    record Customer(AccountApi.Summary account, boolean suspended, List<ApiKeys.ApiKey> keys) {}

    record NewKey(@Nullable String email, @Nullable String name) {}

    record Revocation(@Nullable String email, @Nullable String id) {}

    record Grant(
            @Nullable String email,
            @Nullable Long credits,
            @Nullable String note) {}

    record Suspension(@Nullable String email, @Nullable Boolean suspended) {}

    record HostOrder(
            @Nullable String host,
            @Nullable String action,
            @Nullable Integer seconds) {}

    public void addTo(Router routes) {
        routes.get(
                "/api/admin/account",
                forTeam(call -> customer(existing(call.query().text("email")))));
        routes.post("/api/admin/keys", forTeam(this::issueKey));
        routes.post("/api/admin/revocations", forTeam(this::revokeKey));
        routes.post("/api/admin/grants", forTeam(this::grant));
        routes.post("/api/admin/suspensions", forTeam(this::suspend));
        routes.post("/api/admin/orders", forTeam(this::order));
        routes.get(
                "/api/admin/callers",
                forTeam(call -> WebResponse.json(new Slice<>(
                        control.callersAt(
                                site(call.query().text("host")),
                                moment(call.query().text("at"))),
                        null))));
    }

    private Function<Call, WebResponse> forTeam(Function<Call, WebResponse> handler) {
        return call -> {
            callers.requireTeam(call.request());
            return handler.apply(call);
        };
    }

    private WebResponse issueKey(Call call) {
        NewKey order = call.json(NewKey.class);
        String name = Call.required(order.name(), "name");
        return WebResponse.json(keys.issue(accounts.open(email(order.email())), name))
                .withStatus(201);
    }

    private WebResponse revokeKey(Call call) {
        Revocation order = call.json(Revocation.class);
        Account account = existing(order.email());
        keys.revoke(account, Call.required(order.id(), "id"));
        return customer(account);
    }

    private WebResponse grant(Call call) {
        Grant grant = call.json(Grant.class);
        long credits = Call.required(grant.credits(), "credits");
        String note = PlainText.oneLine(requireNonNullElse(grant.note(), "From the team"));
        if (credits < -MOST_GRANTED || credits > MOST_GRANTED)
            throw new BadInput("Grant or take at most " + MOST_GRANTED + " credits at once.");
        if (note.length() > LONGEST_NOTE) throw new BadInput("Keep the note to " + LONGEST_NOTE + " characters.");
        Account account = accounts.open(email(grant.email()));
        String id = call.idempotencyKey() == null ? Tokens.id() : Tokens.hash(call.idempotencyKey() + " " + credits);
        ledger.grant(account.id(), "grant." + id, credits, note);
        return customer(account);
    }

    private WebResponse suspend(Call call) {
        Suspension order = call.json(Suspension.class);
        boolean suspended = Call.required(order.suspended(), "suspended");
        String account = existing(order.email()).id();
        accounts.setStanding(account, suspended ? Account.Standing.SUSPENDED : Account.Standing.ACTIVE);
        if (suspended) {
            ledger.wallet(account).holds().keySet().stream()
                    .filter(id -> audits.state(id).isPresent())
                    .forEach(id -> audits.stop(id, StopReason.CANCELLED));
        }
        return customer(existing(order.email()));
    }

    private WebResponse order(Call call) {
        HostOrder order = call.json(HostOrder.class);
        return WebResponse.json(Map.of(
                "done",
                control.carryOut(
                        site(Call.required(order.host(), "host")),
                        SiteControl.Order.of(Call.required(order.action(), "action"), order.seconds()),
                        SiteControl.Authority.TEAM)));
    }

    private WebResponse customer(Account account) {
        return WebResponse.json(new Customer(
                AccountApi.summary(account, ledger, settings),
                account.standing() == Account.Standing.SUSPENDED,
                keys.list(account)));
    }

    private Account existing(@Nullable String email) {
        return accounts.find(email(email))
                .orElseThrow(() -> Problem.Kind.NOT_FOUND.because("No account has that e-mail address."));
    }

    private static EmailAddress email(@Nullable String typed) {
        return EmailAddress.parse(Call.required(typed, "email"));
    }

    private static String site(String typed) {
        return TypedAddress.parse(typed).siteKey();
    }

    private static Instant moment(String typed) {
        try {
            return OffsetDateTime.parse(typed.strip()).toInstant();
        } catch (DateTimeParseException malformed) {
            throw new BadInput("Give the time with its zone, such as 2027-01-04T10:00:00Z or 2027-01-04T11:00+01:00.");
        }
    }
}
