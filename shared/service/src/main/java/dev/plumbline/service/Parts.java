package dev.plumbline.service;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.fetch.AddressGuard;
import dev.plumbline.core.lease.HostOrders;
import dev.plumbline.core.lease.Identity;
import dev.plumbline.core.lease.PoliteFetcher;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.seal.SealedHeaders;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Table;
import dev.plumbline.service.access.ListChecks;
import dev.plumbline.service.access.SiteChecker;
import dev.plumbline.service.account.Accounts;
import dev.plumbline.service.account.ApiKeys;
import dev.plumbline.service.account.Callers;
import dev.plumbline.service.account.Sessions;
import dev.plumbline.service.account.SignInLinks;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.api.AccessApi;
import dev.plumbline.service.api.AccountApi;
import dev.plumbline.service.api.AdminApi;
import dev.plumbline.service.api.AuditApi;
import dev.plumbline.service.api.OpenApi;
import dev.plumbline.service.api.ProjectApi;
import dev.plumbline.service.api.ResultApi;
import dev.plumbline.service.audit.AuditDesk;
import dev.plumbline.service.audit.AuditFinder;
import dev.plumbline.service.audit.AuditRecords;
import dev.plumbline.service.audit.Erasure;
import dev.plumbline.service.audit.LargeAnswers;
import dev.plumbline.service.audit.Orders;
import dev.plumbline.service.audit.Results;
import dev.plumbline.service.audit.Settlement;
import dev.plumbline.service.audit.Shares;
import dev.plumbline.service.billing.Holds;
import dev.plumbline.service.billing.Ledger;
import dev.plumbline.service.billing.PaymentProvider;
import dev.plumbline.service.billing.Purchases;
import dev.plumbline.service.billing.StripeGateway;
import dev.plumbline.service.config.Ports;
import dev.plumbline.service.config.ServiceSettings;
import dev.plumbline.service.host.Operators;
import dev.plumbline.service.host.Prover;
import dev.plumbline.service.host.SiteControl;
import dev.plumbline.service.host.Targets;
import dev.plumbline.service.host.Verifications;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.limit.Once;
import dev.plumbline.service.limit.RateLimits;
import dev.plumbline.service.pages.AccountPages;
import dev.plumbline.service.pages.AuditPages;
import dev.plumbline.service.pages.CheckerPages;
import dev.plumbline.service.pages.CrawlerPages;
import dev.plumbline.service.pages.CreditPages;
import dev.plumbline.service.pages.OwnSiteFiles;
import dev.plumbline.service.pages.ProjectPages;
import dev.plumbline.service.pages.SignInPages;
import dev.plumbline.service.pages.StartPages;
import dev.plumbline.service.pages.StaticFiles;
import dev.plumbline.service.pages.Views;
import dev.plumbline.service.project.Projects;
import dev.plumbline.service.project.Schedules;

/** Builds the service's parts, and hands each what it needs. */
final class Parts {
    final Agenda agenda;
    final Sessions sessions;
    final Callers callers;
    final Settlement settlement;
    final ListChecks listChecks;
    final Erasure erasure;
    final SiteControl control;
    final Schedules schedules;

    private final ServiceSettings settings;
    private final Identity identity;
    private final Audits audits;
    private final Targets targets;
    private final Ledger ledger;
    private final Purchases purchases;
    private final Accounts accounts;
    private final SignInLinks links;
    private final ApiKeys keys;
    private final Verifications verifications;
    private final AuditRecords records;
    private final Shares shares;
    private final AuditDesk desk;
    private final AuditFinder finder;
    private final Results results;
    private final LargeAnswers large;
    private final Projects projects;
    private final Operators operators;
    private final SiteChecker checker;

    Parts(Backend backend, PoliteFetcher fetcher, AddressGuard guard, ServiceSettings settings, Ports ports) {
        Table table = backend.table();
        Time time = backend.time();
        Documents documents = new Documents(table);
        Sealer sealer = new Sealer(settings.secret());
        SealedHeaders sealing = new SealedHeaders(sealer);
        RateLimits limits = new RateLimits(documents, sealer, time);
        Once once = new Once(documents, sealer, time);
        HostOrders hostOrders = new HostOrders(table);
        this.settings = settings;
        identity = Service.identity(settings);
        audits = new Audits(backend);
        agenda = new Agenda(table, time);
        targets = new Targets(guard, hostOrders);

        ledger = new Ledger(table, time);
        Holds holds = new Holds(ledger, agenda, time);
        PaymentProvider stripe =
                settings.stripe() == null ? null : new StripeGateway(settings.stripe(), settings, time);
        purchases = new Purchases(stripe, ledger, documents, settings.prices(), limits);

        accounts = new Accounts(table, ledger, time);
        links = new SignInLinks(documents, settings, ports.mailer(), limits, time);
        sessions =
                new Sessions(table, accounts, sealer, time, settings.baseUrl().isHttps());
        keys = new ApiKeys(table, accounts, time);
        callers = new Callers(keys, sessions, settings.adminKey());

        Prover prover = new Prover(fetcher, identity, ports.dns());
        verifications = new Verifications(table, prover, limits, time);
        Orders orders = new Orders(settings, targets);
        records = new AuditRecords(table);
        shares = new Shares(table);
        settlement = new Settlement(audits, records, ledger, holds);
        desk = new AuditDesk(
                settings, audits, orders, targets, verifications, sealing, limits, once, holds, records, time);
        finder = new AuditFinder(audits, records, shares, accounts, settlement, time);
        results = new Results(audits);
        large = new LargeAnswers(audits, backend.blobs(), ports.downloads(), sealer, time);
        listChecks = new ListChecks(backend, settings, once, holds);
        erasure = new Erasure(audits, records, shares, settlement, listChecks, accounts, agenda, time);

        projects = new Projects(table, orders, desk, sealing, agenda, time);
        schedules = new Schedules(projects, accounts, results, ports.mailer(), settings);
        control = new SiteControl(hostOrders, audits, erasure, documents, agenda, time);
        operators = new Operators(sealer, prover, limits, control);
        checker = new SiteChecker(fetcher, identity, targets, limits);
    }

    Router routes(Views views) {
        Router routes = new Router();
        new AuditApi(callers, settings, desk, finder, audits, results, records, settlement, shares, erasure)
                .addTo(routes);
        new ResultApi(callers, finder, audits, results, large).addTo(routes);
        new AccessApi(callers, listChecks).addTo(routes);
        new ProjectApi(callers, projects, records, settlement, results).addTo(routes);
        new AccountApi(callers, settings, ledger, purchases, keys, targets, verifications, erasure).addTo(routes);
        new AdminApi(callers, settings, accounts, keys, ledger, audits, control).addTo(routes);
        OpenApi.addTo(routes);
        large.addTo(routes);

        new StartPages(views, desk, records, settlement, ledger).addTo(routes);
        new AuditPages(views, finder, audits, results, shares, erasure).addTo(routes);
        new CheckerPages(views, checker).addTo(routes);
        new CrawlerPages(views, identity, targets, operators).addTo(routes);
        new SignInPages(views, links, accounts, sessions).addTo(routes);
        new ProjectPages(views, projects, records, settlement).addTo(routes);
        new CreditPages(views, ledger, purchases).addTo(routes);
        new AccountPages(views, keys, targets, verifications, erasure, sessions).addTo(routes);
        new OwnSiteFiles(settings).addTo(routes);
        StaticFiles.addTo(routes);
        return routes;
    }
}
