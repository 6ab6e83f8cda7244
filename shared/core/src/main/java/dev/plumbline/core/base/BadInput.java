package dev.plumbline.core.base;

/** Something that a user gave is wrong. The message is one plain sentence, fit to show to them. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInput(String sentence) {
        super(sentence);
    }
}
