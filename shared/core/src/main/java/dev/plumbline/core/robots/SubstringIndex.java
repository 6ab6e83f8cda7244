package dev.plumbline.core.robots;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A suffix automaton: reading any substring of the text leads to a state that knows where its occurrences end. */
final class SubstringIndex {
    private final List<State> states = new ArrayList<>();
    private final State start = newState(0);

    private static final class State {
        final Map<Character, State> next = new HashMap<>(2);
        final BitSet ends = new BitSet(0);
        final int length;
        /** The state of the longest suffix that also ends elsewhere. */
        @Nullable
        State link;

        State(int length) {
            this.length = length;
        }
    }

    SubstringIndex(String text) {
        State whole = start;
        for (int i = 0; i < text.length(); i++) whole = extend(whole, text.charAt(i));
        states.sort(Comparator.comparingInt(state -> -state.length));
        for (State state : states) {
            if (state.link != null) state.link.ends.or(state.ends);
        }
    }

    int endOfFirst(String literal, int from) {
        State state = start;
        for (int i = 0; i < literal.length(); i++) {
            state = state.next.get(literal.charAt(i));
            if (state == null) return -1;
        }
        return state.ends.nextSetBit(from + literal.length());
    }

    private State extend(State whole, char c) {
        State longer = newState(whole.length + 1);
        longer.ends.set(longer.length);
        State suffix = whole;
        while (suffix != null && suffix.next.putIfAbsent(c, longer) == null) suffix = suffix.link;
        longer.link = suffix == null ? start : stateJustAfter(suffix, c);
        return longer;
    }

    /** The state reached from {@code suffix} by {@code c}, split off if it also stands for longer strings. */
    private State stateJustAfter(State suffix, char c) {
        State target = requireNonNull(suffix.next.get(c));
        if (target.length == suffix.length + 1) return target;
        State split = newState(suffix.length + 1);
        split.next.putAll(target.next);
        split.link = target.link;
        target.link = split;
        State shorter = suffix;
        while (shorter != null && shorter.next.replace(c, target, split)) shorter = shorter.link;
        return split;
    }

    private State newState(int length) {
        State state = new State(length);
        states.add(state);
        return state;
    }
}
