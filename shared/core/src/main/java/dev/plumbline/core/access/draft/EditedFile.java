package dev.plumbline.core.access.draft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A robots.txt and edits to it, by its own line numbers. Text here has one character for each byte, so that whatever
 * is not edited comes back byte for byte.
 */
final class EditedFile {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
    private static final Pattern LINE = Pattern.compile("(?!\\z)([^\r\n]*+)(\r\n|\r|\n|\\z)");

    private final String mark;
    private final String newline;
    private final List<String> lines = new ArrayList<>();
    private final List<String> endings = new ArrayList<>();
    /** What stands in place of a line. */
    private final TreeMap<Integer, List<String>> edits = new TreeMap<>();

    private final List<String> appended = new ArrayList<>();

    EditedFile(byte[] file) {
        String text = new String(file, ISO_8859_1);
        mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        LINE.matcher(text.substring(mark.length())).results().forEach(line -> {
            lines.add(line.group(1));
            endings.add(line.group(2));
        });
        newline =
                endings.stream().filter(ending -> !ending.isEmpty()).findFirst().orElse("\n");
    }

    /** A line without its comment. */
    String directive(int number) {
        return lines.get(number - 1).split("#", 2)[0].strip();
    }

    /** Puts any number of directives in place of a line's own, and keeps its comment. Once for each line. */
    void replace(int number, List<String> directives) {
        String line = lines.get(number - 1);
        List<String> replacement = new ArrayList<>(directives);
        int comment = line.indexOf('#');
        if (comment >= 0 && replacement.isEmpty()) replacement.add(line.substring(comment));
        else if (comment >= 0) replacement.set(0, replacement.getFirst() + " " + line.substring(comment));
        List<String> edit = editOf(number);
        edit.removeFirst();
        edit.addAll(0, replacement);
    }

    void insertAfter(int number, String directive) {
        editOf(number).add(directive);
    }

    private List<String> editOf(int number) {
        return edits.computeIfAbsent(number, _ -> new ArrayList<>(List.of(lines.get(number - 1))));
    }

    void appendParagraph(List<String> paragraph) {
        if (!appended.isEmpty() || (!lines.isEmpty() && !lines.getLast().isBlank())) appended.add("");
        appended.addAll(paragraph);
    }

    Set<Integer> editedLines() {
        return edits.keySet();
    }

    byte[] bytes() {
        StringBuilder out = new StringBuilder(mark);
        for (int i = 0; i < lines.size(); i++) {
            List<String> edit = edits.get(i + 1);
            boolean needsEnding = endings.get(i).isEmpty() && (edit != null || !appended.isEmpty());
            for (String line : edit == null ? List.of(lines.get(i)) : edit)
                out.append(line).append(needsEnding ? newline : endings.get(i));
        }
        appended.forEach(line -> out.append(line).append(newline));
        return out.toString().getBytes(ISO_8859_1);
    }

    /** The edits as a unified diff. They are known, so no search for them can be slow. */
    List<String> diff(String name) {
        Patch<String> patch = new Patch<>();
        int growth = 0;
        for (var edit : edits.entrySet()) {
            int at = edit.getKey() - 1;
            List<String> now = edit.getValue();
            int kept = !now.isEmpty() && now.getFirst().equals(lines.get(at)) ? 1 : 0;
            patch.addDelta(new ChangeDelta<>(
                    new Chunk<>(at + kept, lines.subList(at + kept, at + 1)),
                    new Chunk<>(at + kept + growth, now.subList(kept, now.size()))));
            growth += now.size() - 1;
        }
        if (!appended.isEmpty()) {
            patch.addDelta(new ChangeDelta<>(
                    new Chunk<>(lines.size(), List.<String>of()), new Chunk<>(lines.size() + growth, appended)));
        }
        return UnifiedDiffUtils.generateUnifiedDiff("", "", lines, patch, 3).stream()
                .map(line -> line.equals("--- ") || line.equals("+++ ")
                        ? line + name
                        : new String(line.getBytes(ISO_8859_1), UTF_8))
                .toList();
    }
}
