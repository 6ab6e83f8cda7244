package dev.plumbline.core.fetch;

/** How one request ended. */
public sealed interface Exchange {
    @SuppressWarnings("ArrayRecordComponent")
    record Answered(Response response, byte[] body) implements Exchange {}

    record Failed(Failure failure) implements Exchange {}
}
