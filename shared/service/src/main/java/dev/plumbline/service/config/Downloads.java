package dev.plumbline.service.config;

import java.time.Duration;

/** The way out for a file that is too large for a response. */
public interface Downloads {
    Duration LIFETIME = Duration.ofMinutes(5);

    /** An address that gives the blob as an attachment, to anyone, for {@link #LIFETIME}. */
    String link(String blobPath, String contentType, String fileName);
}
