package dev.plumbline.export;

import dev.plumbline.core.base.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Every format on the class path. */
public final class Formats {
    private static final Map<String, Format> BY_NAME = load();

    private Formats() {}

    private static Map<String, Format> load() {
        Map<String, Format> formats = new TreeMap<>();
        for (Format format : ServiceLoader.load(Format.class, Format.class.getClassLoader())) {
            formats.put(format.name(), format);
        }
        return formats;
    }

    public static List<Format> all() {
        return List.copyOf(BY_NAME.values());
    }

    /** Refuses an unknown name, and lists the known ones. */
    public static Format named(String name) {
        Format format = BY_NAME.get(name.strip().toLowerCase(Locale.ROOT));
        if (format == null) {
            throw new BadInput(
                    "Unknown format \"" + name + "\"; choose one of " + String.join(", ", BY_NAME.keySet()) + ".");
        }
        return format;
    }

    /** The format that a file's name suggests. */
    public static Optional<Format> ofFileName(String fileName) {
        String lowerCase = fileName.toLowerCase(Locale.ROOT);
        return BY_NAME.values().stream()
                .filter(format -> lowerCase.endsWith("." + format.extension()))
                .findFirst();
    }
}
