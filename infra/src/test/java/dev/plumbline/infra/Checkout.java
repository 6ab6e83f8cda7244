package dev.plumbline.infra;

import dev.plumbline.infra.emulator.Emulator;
import dev.plumbline.infra.services.Services;
import dev.plumbline.infra.template.Stack;
import dev.plumbline.infra.template.Template;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** The checkout under test, and the one set of services that its tests share. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("plumbline.root"));

    private static Services services;

    private Checkout() {}

    public static synchronized Services services() {
        if (services == null) {
            services = Services.start(ROOT);
            Runtime.getRuntime().addShutdownHook(new Thread(services::close));
        }
        return services;
    }

    /** The template under a name of its own, with a value for each parameter that needs one. */
    public static Stack stack(Map<String, String> parameters) {
        Map<String, String> all = new HashMap<>(Emulator.PARAMETERS);
        all.putAll(parameters);
        return new Stack(Template.read(ROOT), "test-" + UUID.randomUUID(), URI.create("http://127.0.0.1:1"), all);
    }
}
