package dev.plumbline.core.site;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds where following one pointer from each address comes round again. */
public final class Cycles {
    private Cycles() {}

    /** Each cycle once, in linear time. */
    public static List<List<Address>> among(Collection<Address> starts, Function<Address, @Nullable Address> next) {
        List<List<Address>> cycles = new ArrayList<>();
        BitSet seen = new BitSet();
        for (Address start : starts) {
            List<Address> walk = new ArrayList<>();
            Address at = start;
            for (; at != null && !seen.get(at.id()); at = next.apply(at)) {
                seen.set(at.id());
                walk.add(at);
            }
            int again = walk.indexOf(at);
            if (again >= 0) cycles.add(walk.subList(again, walk.size()));
        }
        return cycles;
    }
}
