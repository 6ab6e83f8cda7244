package dev.plumbline.cli.input;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Turns the TOML file that {@code --settings} names into the flags that it stands for. A flag that was typed wins. */
public final class SettingsFile implements CommandLine.IParameterPreprocessor {
    private static final String FLAG = "--settings";

    @Override
    @SuppressWarnings("JdkObsolete") // picocli chose the Stack.
    public boolean preprocess(
            java.util.Stack<String> args,
            CommandLine.Model.CommandSpec command,
            CommandLine.Model.ArgSpec unused,
            Map<String, Object> info) {
        List<String> typed = List.copyOf(args).reversed();
        for (int i = 0; i < typed.size(); i++) {
            String name = typed.get(i).startsWith(FLAG + "=")
                    ? typed.get(i).substring(FLAG.length() + 1)
                    : typed.get(i).equals(FLAG) && i + 1 < typed.size() ? typed.get(i + 1) : null;
            if (name != null) flags(Path.of(name), command, typed).reversed().forEach(args::push);
        }
        return false;
    }

    private static List<String> flags(Path file, CommandLine.Model.CommandSpec command, List<String> typed) {
        List<String> flags = new ArrayList<>();
        for (var setting : read(file).properties()) {
            String flag = "--"
                    + (setting.getKey().equals("thresholds")
                            ? "threshold"
                            : setting.getKey().replace('_', '-'));
            var option = command.optionsMap().get(flag);
            if (option == null || flag.equals(FLAG)) {
                throw Spelling.unknown(
                        "setting",
                        setting.getKey(),
                        command.options().stream()
                                .map(known -> known.longestName().substring(2))
                                .filter(name -> !name.equals("settings"))
                                .toList());
            }
            boolean overridden = !option.isMultiValue()
                    && typed.stream().anyMatch(word -> word.equals(flag) || word.startsWith(flag + "="));
            if (!overridden) values("", setting.getValue()).forEach(value -> flags.add(flag + "=" + value));
        }
        return flags;
    }

    /** A table gives {@code name=value} pairs, in which a dotted name may be written with or without quotes. */
    private static Stream<String> values(String name, JsonNode node) {
        if (node.isObject())
            return node.propertyStream()
                    .flatMap(child ->
                            values(name.isEmpty() ? child.getKey() : name + "." + child.getKey(), child.getValue()));
        if (node.isArray()) return node.valueStream().flatMap(child -> values(name, child));
        return Stream.of(name.isEmpty() ? node.asText() : name + "=" + node.asText());
    }

    private static JsonNode read(Path file) {
        try {
            return new com.fasterxml.jackson.dataformat.toml.TomlMapper().readTree(UserFile.text(file));
        } catch (com.fasterxml.jackson.core.JsonProcessingException e) {
            throw new BadInput(file + " is not valid TOML"
                    + (e.getLocation() == null
                            ? ""
                            : " at line " + e.getLocation().getLineNr()) + ": " + e.getOriginalMessage() + ".");
        }
    }
}
