package dev.plumbline.core.store;

/**
 * A stored value.
 *
 * @param version changes with every write and never repeats for a key
 */
@SuppressWarnings("ArrayRecordComponent")
public record Item(Key key, String version, byte[] value) {}
