package dev.plumbline.core.robots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the bytes of a robots.txt into lines and groups, forgiving the mistakes that Google forgives. */
final class RobotsParser {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final int LONGEST_LINE = 2083 * 8 - 1;
    private static final Pattern ESCAPE = Pattern.compile("%[0-9a-fA-F]{2}");
    private static final Pattern TWO_WORDS = Pattern.compile("([^ \t]++)[ \t]++([^ \t]++)");
    private static final Map<Line.Field, List<String>> SPELLINGS = Map.of(
            Line.Field.USER_AGENT, List.of("user-agent", "useragent", "user agent"),
            Line.Field.ALLOW, List.of("allow"),
            Line.Field.DISALLOW, List.of("disallow", "dissallow", "dissalow", "disalow", "diasllow", "disallaw"),
            Line.Field.SITEMAP, List.of("sitemap", "site-map"));

    private final List<Line> lines = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();

    private RobotsParser() {}

    static RobotsTxt parse(byte[] file) {
        int start = 0;
        while (start < 3 && start < file.length && file[start] == BYTE_ORDER_MARK[start]) start++;
        RobotsParser parser = new RobotsParser();
        int number = 0;
        // One character a byte, because patterns are matched as bytes whatever the file's encoding.
        for (String raw :
                new String(file, start, file.length - start, ISO_8859_1).lines().toList()) {
            parser.read(++number, raw.substring(0, Math.min(raw.length(), LONGEST_LINE)));
        }
        return new RobotsTxt(List.copyOf(parser.lines), List.copyOf(parser.groups));
    }

    private void read(int number, String raw) {
        int comment = raw.indexOf('#');
        String text = (comment < 0 ? raw : raw.substring(0, comment)).strip();
        if (text.isEmpty()) return;
        int colon = text.indexOf(':');
        String key = "";
        String value = "";
        if (colon >= 0) {
            key = text.substring(0, colon).strip();
            value = text.substring(colon + 1).strip();
        } else {
            Matcher words = TWO_WORDS.matcher(text);
            if (words.matches()) {
                key = words.group(1);
                value = words.group(2);
            }
        }
        Line line = new Line(number, fieldOf(key), readable(key), readable(value), colon >= 0, readable(text));
        lines.add(line);
        addToGroup(line, value);
    }

    private void addToGroup(Line line, String rawValue) {
        if (line.field() == Line.Field.USER_AGENT
                && (groups.isEmpty() || !groups.getLast().rules().isEmpty())) {
            groups.add(new Group(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
        }
        if (groups.isEmpty()) return;
        Group group = groups.getLast();
        switch (line.field()) {
            case USER_AGENT -> group.agents().add(line);
            case ALLOW -> group.rules().add(rule(Rule.Type.ALLOW, line, rawValue));
            case DISALLOW -> group.rules().add(rule(Rule.Type.DISALLOW, line, rawValue));
            case OTHER -> group.others().add(line);
            case SITEMAP -> {}
        }
    }

    private static Rule rule(Rule.Type type, Line line, String rawValue) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < rawValue.length(); i++) {
            char c = rawValue.charAt(i);
            if (c < 0x80) pattern.append(c);
            else pattern.append('%').append(Integer.toHexString(c));
        }
        return new Rule(type, withUpperCaseEscapes(pattern.toString()), line.number(), line.text());
    }

    static String withUpperCaseEscapes(String text) {
        return text.indexOf('%') < 0
                ? text
                : ESCAPE.matcher(text).replaceAll(escape -> escape.group().toUpperCase(Locale.ROOT));
    }

    private static Line.Field fieldOf(String key) {
        for (var field : SPELLINGS.entrySet()) {
            for (String spelling : field.getValue()) {
                if (key.regionMatches(true, 0, spelling, 0, spelling.length())) return field.getKey();
            }
        }
        return Line.Field.OTHER;
    }

    private static String readable(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }
}
