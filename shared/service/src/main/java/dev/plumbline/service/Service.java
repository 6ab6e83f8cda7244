package dev.plumbline.service;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.lease.HostBusy;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.pipeline.Sweeper;
import dev.plumbline.core.seal.SealedHeaders;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.billing.PaymentProvider;
import dev.plumbline.service.config.Ports;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebRequest;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.pages.Views;
import java.util.List;
import java.util.function.Consumer;

/** The website and the API as one function from a request to a response, and the work that is due without a request. */
public final class Service {
    private final Parts parts;
    private final Gate gate;
    private final Views views;
    private final Router routes;
    private final Sweeper sweeper;
    private final Consumer<Throwable> errors;

    /** The guard must be the fetcher's own, so that what is refused at once is what would be refused later. */
    public Service(Backend backend, PoliteFetcher fetcher, AddressGuard guard, ServiceSettings settings, Ports ports) {
        this.parts = new Parts(backend, fetcher, guard, settings, ports);
        this.gate = new Gate(settings);
        this.views = new Views(settings, parts.callers, parts.sessions);
        this.routes = parts.routes(views);
        this.sweeper = new Sweeper(backend);
        this.errors = ports.errors();
    }

    /** Who a deployment's crawler says it is, and how it opens an audit's extra headers. */
    public static Identity identity(ServiceSettings settings) {
        return new Identity(settings.link("/bot"), new SealedHeaders(new Sealer(settings.secret()))::open);
    }

    public WebResponse handle(WebRequest request) {
        return gate.finish(request, answer(request));
    }

    /** Call it about once a minute. Besides the pipeline's own sweep it settles credits, starts scheduled audits and erases. */
    public void sweep() {
        try {
            sweeper.sweep();
            parts.listChecks.sweep();
        } finally {
            parts.agenda.runDue(this::run, errors);
        }
    }

    List<Router.Route> routes() {
        return routes.routes();
    }

    private WebResponse answer(WebRequest request) {
        Problem problem;
        try {
            gate.admit(request);
            return routes.dispatch(request);
        } catch (Problem refused) {
            problem = refused;
        } catch (BadInput refused) {
            problem = Problem.of(refused);
        } catch (HostBusy busy) {
            problem = Problem.of(busy);
        } catch (PaymentProvider.Unavailable failure) {
            errors.accept(failure);
            problem = Problem.Kind.UNAVAILABLE.because("Stripe did not answer as it should; try again in a minute.");
        } catch (RuntimeException failure) {
            errors.accept(failure);
            problem =
                    Problem.Kind.INTERNAL.because("That is our fault, and it has been logged; try again in a minute.");
        }
        return request.isApi() ? problem.toJson() : views.explain(request, problem);
    }

    /** Returns whether the task is finished. */
    private boolean run(Agenda.Task task) {
        switch (task.kind()) {
            case SETTLE_AUDIT -> {
                return parts.settlement.run(task, audit -> parts.schedules.alert(task.owner(), audit));
            }
            case SETTLE_ACCESS_CHECK -> {
                return parts.listChecks.settle(task);
            }
            case RUN_PROJECT -> parts.schedules.run(task);
            case ERASE_ACCOUNT -> parts.erasure.eraseAccount(task);
            case ERASE_SITE -> parts.control.erase(task.owner());
        }
        return true;
    }
}
