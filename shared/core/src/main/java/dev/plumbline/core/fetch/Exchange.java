package dev.plumbline.core.fetch;

/** How one request ended. */
public sealed interface Exchange {
    @SuppressWarnings("ArrayRecordComponent")
    record Answered(Response response, byte[] body) implements Exchange {}

    /** With {@code staleConnection}, the server had closed a kept connection, which says nothing about the address. */
    record Failed(Failure failure, boolean staleConnection) implements Exchange {
        public Failed(Failure failure) {
            this(failure, false);
        }
    }
}
