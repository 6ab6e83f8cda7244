package dev.plumbline.core.fetch;

/** Sends one request: it follows no redirect, keeps no cookie and never retries. */
public interface Fetcher {
    /**
     * Connects, calls {@code beforeSend}, then writes the request at once. Whatever {@code beforeSend} throws is
     * passed on, with nothing sent.
     */
    Exchange fetch(Request request, Runnable beforeSend);
}
