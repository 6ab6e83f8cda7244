package dev.plumbline.core.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines that a CDN put into a robots.txt, between comments such as "# BEGIN Cloudflare Managed content". */
public record ManagedSection(int firstLine, int lastLine) {
    private static final Pattern MARK = Pattern.compile("(?i)#\\s*+(begin|end)\\b.{0,40}\\bmanaged\\s++content");

    public static Optional<ManagedSection> in(byte[] file) {
        List<String> lines = new String(file, UTF_8).lines().toList();
        int first = 0;
        for (int number = 1; number <= lines.size(); number++) {
            Matcher mark = MARK.matcher(lines.get(number - 1));
            if (!mark.find()) continue;
            if (mark.group(1).equalsIgnoreCase("begin")) first = number;
            else if (first > 0) return Optional.of(new ManagedSection(first, number));
        }
        return Optional.empty();
    }

    public boolean contains(int line) {
        return line > firstLine && line < lastLine;
    }
}
