package dev.plumbline.core.access;

/**
 * A site's word on one use of its pages, which is apart from whether they may be crawled.
 *
 * @param source where it stands, fit to quote in a sentence
 */
public record Statement(Use use, boolean allowed, String source) {}
