package dev.plumbline.service.config;

/** Sends plain-text mail, and throws if it could not be handed over. */
public interface Mailer {
    void send(Mail mail);

    /** The address and the subject are each one line. */
    record Mail(String to, String subject, String text) {}
}
