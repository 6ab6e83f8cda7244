package dev.plumbline.core.store;

/** Where an item lies. A partition's items are ordered by {@code sort}, which is ASCII and at most 1,024 bytes. */
public record Key(String partition, String sort) {}
