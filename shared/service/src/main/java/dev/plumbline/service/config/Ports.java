package dev.plumbline.service.config;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the service needs from outside, besides the pipeline's storage and queue.
 *
 * @param downloads null where a response may be of any size: the service then serves large files itself
 * @param errors is told of each unexpected failure, with no address or body, since those can hold secrets
 */
public record Ports(Mailer mailer, @Nullable Downloads downloads, TxtRecords dns, Consumer<Throwable> errors) {}
