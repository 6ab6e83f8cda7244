package dev.plumbline.core.lease;

/**
 * How much slack the lease needs. A request may leave up to {@code lateMillis} after its reserved start and the next
 * start is {@code marginMillis} later than the gap requires, so the gap holds if clocks differ by less than the rest.
 *
 * @param pollMillis between looks at a host whose slots are taken
 * @param retryMillis before a step that found them taken comes again
 * @param graceMillis for which an audit keeps its place in line after it was due back
 */
public record LeaseTiming(int marginMillis, int lateMillis, int pollMillis, int retryMillis, int graceMillis) {
    public static final LeaseTiming ONE_MACHINE = new LeaseTiming(13, 7, 15, 30, 1_000);
    public static final LeaseTiming MANY_MACHINES = new LeaseTiming(45, 35, 100, 1_000, 3_000);

    /** A start further off than this is waited for in the queue, where waiting is free. */
    public static final int HORIZON_MILLIS = 1_500;
}
