package dev.plumbline.aws;

import dev.plumbline.core.base.BadInput;
import java.util.Map;
import java.util.Optional;

/** The settings of a function. Each is read at start-up, so that a missing one stops it there and is named. */
public final class Environment {
    private final Map<String, String> variables;

    public Environment(Map<String, String> variables) {
        this.variables = Map.copyOf(variables);
    }

    public static Environment ofProcess() {
        return new Environment(System.getenv());
    }

    public String require(String name) {
        return switchable(name).orElseThrow(() -> new BadInput("The setting " + name + " is empty."));
    }

    /** A setting that the template always passes, and leaves empty to turn a feature off. */
    public Optional<String> switchable(String name) {
        if (!variables.containsKey(name)) throw new BadInput("The setting " + name + " is missing.");
        return fromRuntime(name);
    }

    /** A variable that Lambda or an emulator sets in some circumstances only. */
    public Optional<String> fromRuntime(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isBlank());
    }
}
