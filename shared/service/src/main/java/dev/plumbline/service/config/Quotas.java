package dev.plumbline.service.config;

/** How many free audits there may be. A client is an IPv4 address or an IPv6 /64. */
public record Quotas(int perClientPerDay, int perDomainPerHour, int perDay) {
    public static final Quotas STANDARD = new Quotas(10, 5, 2_000);
}
