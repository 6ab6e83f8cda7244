package dev.plumbline.infra.meter;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** How much of each {@link Charge} was used. */
public record Bill(Map<Charge, Double> quantities) {
    public double quantity(Charge charge) {
        return quantities.getOrDefault(charge, 0.0);
    }

    public double dollars() {
        return Stream.of(Charge.values()).mapToDouble(this::dollars).sum();
    }

    private double dollars(Charge charge) {
        return quantity(charge) * charge.dollarsEach;
    }

    public Bill plus(Bill other, double times) {
        Map<Charge, Double> sum = new EnumMap<>(Charge.class);
        for (Charge charge : Charge.values()) sum.put(charge, quantity(charge) + times * other.quantity(charge));
        return new Bill(sum);
    }

    public String table() {
        StringBuilder table = new StringBuilder();
        for (Charge charge : Charge.values()) {
            table.append(String.format(
                    Locale.ROOT, "%-26s %,12.0f  $%.5f%n", charge.label, quantity(charge), dollars(charge)));
        }
        return table.append(String.format(Locale.ROOT, "%-26s %12s  $%.5f", "Total", "", dollars()))
                .toString();
    }
}
