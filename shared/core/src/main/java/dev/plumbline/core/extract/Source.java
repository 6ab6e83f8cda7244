package dev.plumbline.core.extract;

/** Where a declaration stands. Head and body are as a browser parses them, whatever the author meant. */
public enum Source {
    HEADER,
    HEAD,
    BODY
}
