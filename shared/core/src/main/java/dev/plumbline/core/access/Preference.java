package dev.plumbline.core.access;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The value of a Content-Signal or Content-Usage line or header.
 *
 * @param path the pattern that it is limited to; empty for the whole site
 * @param faults what is wrong with the entries that say nothing
 */
public record Preference(String path, Map<Use, Boolean> uses, List<String> faults) {
    private static final Pattern DICTIONARY_KEY = Pattern.compile("[a-z*][a-z0-9_.*-]*+");

    public enum Syntax {
        CONTENT_SIGNAL(
                "Content-Signal",
                "yes",
                "no",
                Map.of("search", Use.SEARCH, "ai-input", Use.AI_ANSWERS, "ai-train", Use.TRAINING)),
        /** An IETF draft: a structured dictionary, so letter case counts and unknown keys are ignored. */
        CONTENT_USAGE("Content-Usage", "y", "n", Map.of("search", Use.SEARCH, "train-ai", Use.TRAINING));

        public final String key;
        private final String yes;
        private final String no;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Map<String, Use> labels;

        Syntax(String key, String yes, String no, Map<String, Use> labels) {
            this.key = key;
            this.yes = yes;
            this.no = no;
            this.labels = labels;
        }
    }

    public static Preference parse(Syntax syntax, String value) {
        String[] pathAndEntries = value.startsWith("/") ? value.split("[ \t]+", 2) : new String[] {"", value};
        String entries = pathAndEntries.length == 2 ? pathAndEntries[1] : "";
        Preference preference = new Preference(pathAndEntries[0], new EnumMap<>(Use.class), new ArrayList<>());
        for (String entry : entries.split(",", -1)) {
            if (!entry.isBlank()) preference.read(syntax, entry.strip());
        }
        return preference;
    }

    private void read(Syntax syntax, String entry) {
        boolean signal = syntax == Syntax.CONTENT_SIGNAL;
        String[] parts = (signal ? entry.toLowerCase(Locale.ROOT) : entry.split(";", 2)[0]).split("=", 2);
        String label = signal ? parts[0].strip() : parts[0];
        String answer = parts.length < 2 ? "" : signal ? parts[1].strip() : parts[1];
        Use use = syntax.labels.get(label);
        if (use == null) {
            // Cloudflare's managed files write a "use" key.
            if (signal && !label.equals("use")) faults.add("\"" + label + "\" is not search, ai-input or ai-train");
            if (!signal && !DICTIONARY_KEY.matcher(label).matches())
                faults.add("\"" + entry + "\" is not a lower-case key=value");
        } else if (answer.equals(syntax.yes) || answer.equals(syntax.no)) {
            uses.merge(use, answer.equals(syntax.yes), Boolean::logicalAnd);
        } else {
            faults.add(label + " must be " + syntax.yes + " or " + syntax.no + ", not \"" + answer + "\"");
        }
    }
}
