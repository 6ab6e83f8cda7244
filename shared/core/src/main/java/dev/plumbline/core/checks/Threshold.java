package dev.plumbline.core.checks;

/** A number that a check judges by, and that an audit's settings may replace. */
public final class Threshold {
    private final String name;
    private double value;

    Threshold(String name, double standard) {
        this.name = name;
        this.value = standard;
    }

    /** The check's id, a dot and a word, such as {@code content-thin.words}. */
    public String name() {
        return name;
    }

    public double value() {
        return value;
    }

    public int intValue() {
        return (int) value;
    }

    void set(double other) {
        value = other;
    }

    @Override
    public String toString() {
        return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }
}
