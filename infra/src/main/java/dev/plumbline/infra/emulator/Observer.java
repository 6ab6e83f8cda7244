package dev.plumbline.infra.emulator;

import dev.plumbline.infra.template.FunctionSpec;
import dev.plumbline.infra.template.Permission;

/** Hears what the functions do. It is called from many threads. */
public interface Observer {
    default void called(SdkCall call, byte[] answer) {}

    default void denied(String function, Permission lacking) {}

    default void invoked(FunctionSpec function, Invocation invocation) {}

    /** Lambda received a batch of messages, and deleted some of them. */
    default void polled(int sqsRequests) {}

    /** The HTTP API took a request. */
    default void requested() {}

    default void mailed(String to, String subject, String text) {}

    default void logged(String function, String line) {}
}
