package dev.plumbline.core.crawl;

import dev.plumbline.core.audit.StopReason;
import dev.plumbline.core.url.Url;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link Standing} while a wave is being planned. */
final class Totals {
    Url home;

    @Nullable
    StopReason stopReason;
    /** Set when nothing more may be requested at all. */
    boolean halted;

    final Map<String, Standing.RobotsCopy> robots;
    final Set<Standing.Mark> marks = EnumSet.noneOf(Standing.Mark.class);
    private final Map<Standing.Tally, Long> tallies = new EnumMap<>(Standing.Tally.class);

    Totals(Standing before) {
        home = before.home();
        stopReason = before.stopReason();
        robots = new TreeMap<>(before.robots());
        marks.addAll(before.marks());
        tallies.putAll(before.tallies());
    }

    long get(Standing.Tally tally) {
        return tallies.getOrDefault(tally, 0L);
    }

    void add(Standing.Tally tally, long amount) {
        tallies.put(tally, get(tally) + amount);
    }

    void reset(Standing.Tally tally) {
        tallies.remove(tally);
    }

    boolean isSettled() {
        return marks.contains(Standing.Mark.SETTLED);
    }

    void halt(StopReason reason) {
        stopReason = reason;
        halted = true;
    }

    Standing toStanding(int unvisited) {
        return new Standing(
                home, new TreeMap<>(robots), new EnumMap<>(tallies), List.copyOf(marks), unvisited, stopReason);
    }
}
