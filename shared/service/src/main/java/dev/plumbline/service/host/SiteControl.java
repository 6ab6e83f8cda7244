package dev.plumbline.service.host;

import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.lease.HostOrders;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.store.Documents;
import dev.plumbline.core.store.Key;
import dev.plumbline.service.agenda.Agenda;
import dev.plumbline.service.audit.Erasure;
import dev.plumbline.service.http.Choices;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a site's operator, or the team, can do about our crawling of it. A site is a {@link Url#siteKey()}. */
public final class SiteControl {
    private static final int MOST_DELAY_SECONDS = Limits.MAX_CRAWL_DELAY_MILLIS / 1000;

    private static final int MOST_CALLERS = 1_000;
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(1);

    private final HostOrders orders;
    private final Audits audits;
    private final Erasure erasure;
    private final Documents documents;
    private final Agenda agenda;
    private final Time time;

    public enum Authority {
        OPERATOR,
        TEAM
    }

    public enum Action {
        STOP,
        SLOW,
        BLOCK,
        /** Ends a block or a slow-down. */
        LIFT,
        ERASE
    }

    /**
     * What an operator asks for.
     *
     * @param delaySeconds between requests, for {@link Action#SLOW}
     */
    public record Order(Action action, int delaySeconds) {
        public static Order of(String action, @Nullable Integer delaySeconds) {
            Action chosen = Choices.parse(Action.class, "action", action);
            if (chosen != Action.SLOW) return new Order(chosen, 0);
            if (delaySeconds == null || delaySeconds < 1 || delaySeconds > MOST_DELAY_SECONDS) {
                throw new BadInput("Give a delay of 1 to " + MOST_DELAY_SECONDS + " seconds.");
            }
            return new Order(chosen, delaySeconds);
        }
    }

    record TeamOrder(Instant at) {}

    /** Without {@code audited}, the site's links were only checked. */
    public record Caller(
            String audit,
            boolean audited,
            @Nullable String account,
            Instant from,
            @Nullable Instant to) {}

    public SiteControl(
            HostOrders orders, Audits audits, Erasure erasure, Documents documents, Agenda agenda, Time time) {
        this.orders = orders;
        this.audits = audits;
        this.erasure = erasure;
        this.documents = documents;
        this.agenda = agenda;
        this.time = time;
    }

    /** Returns a sentence that says what was done. */
    public String carryOut(String site, Order order, Authority authority) {
        return switch (order.action()) {
            case STOP -> "Running audits of " + site + " stopped: " + stop(site) + ".";
            case SLOW -> {
                set(site, new HostOrders.Order(false, order.delaySeconds() * 1000), authority);
                yield "From now on we leave " + order.delaySeconds() + " s between pages of " + site + ".";
            }
            case BLOCK -> {
                set(site, new HostOrders.Order(true, 0), authority);
                yield "We make no more requests to " + site + ". Running audits stopped: " + stop(site) + ".";
            }
            case LIFT -> {
                set(site, HostOrders.Order.NONE, authority);
                yield site + " is under the standard policy again.";
            }
            case ERASE -> {
                stop(site);
                agenda.add(new Agenda.Task(Agenda.Kind.ERASE_SITE, site, "", time.instant()));
                yield "Every stored audit of " + site + " will be erased within minutes.";
            }
        };
    }

    /** The audits that were running at that time and made requests to the site. An erased one leaves no trace. */
    public List<Caller> callersAt(String site, Instant at) {
        return orders.callers(site)
                .flatMap(caller -> audits.state(caller.audit()).stream()
                        .map(state -> new Caller(
                                state.key(), caller.audited(), state.account(), state.createdAt(), state.stoppedAt())))
                .filter(caller -> !at.isBefore(caller.from().minus(CLOCK_SLACK))
                        && (caller.to() == null || !at.isAfter(caller.to().plus(CLOCK_SLACK))))
                .limit(MOST_CALLERS)
                .toList();
    }

    public void erase(String site) {
        auditsOf(site).forEach(erasure::erase);
    }

    private int stop(String site) {
        List<String> running = auditsOf(site).stream()
                .filter(audit -> audits.state(audit)
                        .filter(state -> !state.status().isFinal())
                        .isPresent())
                .toList();
        running.forEach(audit -> audits.stop(audit, StopReason.HOST_BLOCKED));
        return running.size();
    }

    private List<String> auditsOf(String site) {
        return orders.callers(site)
                .filter(HostOrders.Caller::audited)
                .map(HostOrders.Caller::audit)
                .toList();
    }

    private void set(String site, HostOrders.Order order, Authority authority) {
        Key byTeam = new Key("team-order", Tokens.hash(site));
        if (authority == Authority.OPERATOR) {
            if (documents.get(byTeam, TeamOrder.class).isPresent()) {
                throw Problem.Kind.CONFLICT.because(
                        "The team has blocked " + site + "; write to the contact on the crawler page to change that.");
            }
        } else if (order.blocked()) {
            documents.create(byTeam, new TeamOrder(time.instant()), null);
        } else {
            documents.delete(byTeam);
        }
        orders.set(site, order);
    }
}
