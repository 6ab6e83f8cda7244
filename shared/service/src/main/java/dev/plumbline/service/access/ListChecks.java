package dev.plumbline.service.access;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.access.AccessOptions;
import dev.plumbline.core.access.AccessRow;
import dev.plumbline.core.access.job.AccessChecker;
import dev.plumbline.core.access.job.AccessJob;
import dev.plumbline.core.access.job.AccessJobs;
import dev.plumbline.core.access.job.AccessRequest;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.service.account.Account;
import dev.plumbline.service.account.Shelf;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.audit.Orders;
import dev.plumbline.service.billing.Holds;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.limit.Once;
import dev.plumbline.service.secret.Tokens;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's checks of lists of domains, on credits. */
public final class ListChecks {
    private final AccessJobs jobs;
    private final Shelf<Check> checks;
    private final ServiceSettings settings;
    private final Once once;
    private final Holds holds;
    private final Time time;

    /** What a customer asks for, as the API spells it. */
    public record Order(
            @Nullable List<String> domains,
            @Nullable List<String> bots,
            @Nullable List<String> paths,
            @Nullable Boolean raw,
            @Nullable Integer parallel,
            @Nullable Long maxCredits) {}

    /** The price of a domain is the one that stood when the check was ordered. */
    record Check(String id, int price) {}

    public ListChecks(Backend backend, ServiceSettings settings, Once once, Holds holds) {
        this.jobs = new AccessJobs(backend.table(), backend.blobs(), backend.queue(), backend.time());
        this.checks = new Shelf<>(backend.table(), "check", Check.class);
        this.settings = settings;
        this.once = once;
        this.holds = holds;
        this.time = backend.time();
    }

    public String start(Account account, Order order, @Nullable String idempotencyKey) {
        int price = settings.billed() ? settings.prices().domain() : 0;
        long affordable =
                price == 0 || order.maxCredits() == null ? AccessRequest.MAX_ENTRIES : order.maxCredits() / price;
        AccessRequest request = AccessRequest.of(
                Orders.list(order.domains(), "domains"),
                AccessOptions.of(
                        Orders.list(order.bots(), "bots"),
                        Orders.list(order.paths(), "paths"),
                        Boolean.TRUE.equals(order.raw())),
                requireNonNullElse(order.parallel(), AccessChecker.DEFAULT_PARALLEL),
                Math.clamp(affordable, 0, AccessRequest.MAX_ENTRIES));
        return once.start(Once.Ticket.of(account, idempotencyKey, order), Tokens.newestFirst(time.instant()), id -> {
            holds.hold(Agenda.Kind.SETTLE_ACCESS_CHECK, account.id(), id, (long) price * request.mostAnswered());
            checks.create(account.id(), id, new Check(id, price));
            jobs.start(id, account.id(), request);
        });
    }

    public AccessJob open(Account account, String id) {
        return checks.get(account.id(), id)
                .flatMap(_ -> jobs.state(id))
                .orElseThrow(() -> Problem.Kind.NOT_FOUND.because("This account has no such access check."));
    }

    public Stream<AccessRow> rows(AccessJob job, int from) {
        return jobs.rows(job, from);
    }

    /** Charges for a job that has ended, once however often it is called, and returns the charge. */
    public long charge(AccessJob job) {
        int price = checks.get(job.account(), job.key()).map(Check::price).orElse(0);
        return holds.ledger()
                .settle(
                        job.account(),
                        job.key(),
                        (long) price * job.answered(),
                        "Access check, " + job.answered() + (job.answered() == 1 ? " domain" : " domains"));
    }

    /** Returns whether the task is finished. */
    public boolean settle(Agenda.Task task) {
        AccessJob job = jobs.state(task.id()).orElse(null);
        if (job == null) return holds.releaseIfAbandoned(task);
        if (job.isFinished()) charge(job);
        return job.isFinished();
    }

    public void erase(AccessJob job) {
        jobs.cancel(job.key()).ifPresent(this::charge);
        erase(job.account(), job.key());
    }

    public void eraseAll(String account) {
        checks.all(account).forEach(check -> erase(account, check.id()));
    }

    public void sweep() {
        jobs.sweep(_ -> {});
    }

    private void erase(String account, String id) {
        jobs.erase(id);
        checks.delete(account, id);
    }
}
