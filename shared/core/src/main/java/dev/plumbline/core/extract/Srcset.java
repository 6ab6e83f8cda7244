package dev.plumbline.core.extract;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Parses a srcset as the HTML Standard does (section 4.8.4.3.10): only white space ends an address, not a comma. */
final class Srcset {
    private static final double PHONE_CSS_WIDTH = 400;
    private static final double PHONE_DENSITY = 2;

    /** One source, with its pixels per CSS pixel when it fills a phone's width. */
    record Candidate(String url, double density) {}

    private Srcset() {}

    static List<Candidate> parse(String srcset) {
        if (srcset.isEmpty()) return List.of();
        List<Candidate> candidates = new ArrayList<>();
        int at = 0;
        while (true) {
            while (at < srcset.length() && (srcset.charAt(at) <= ' ' || srcset.charAt(at) == ',')) at++;
            if (at == srcset.length()) return candidates;
            int start = at;
            while (at < srcset.length() && srcset.charAt(at) > ' ') at++;
            int end = at;
            while (srcset.charAt(end - 1) == ',') end--;
            String descriptor = "";
            if (end == at) {
                int comma = srcset.indexOf(',', at);
                at = comma < 0 ? srcset.length() : comma;
                descriptor = srcset.substring(end, at).strip();
            }
            candidates.add(new Candidate(srcset.substring(start, end), density(descriptor)));
        }
    }

    private static double density(String descriptor) {
        if (descriptor.isEmpty()) return 1;
        try {
            double number = Double.parseDouble(descriptor.substring(0, descriptor.length() - 1));
            return descriptor.endsWith("w") ? number / PHONE_CSS_WIDTH : number;
        } catch (NumberFormatException malformed) {
            return 1;
        }
    }

    /** The one nearest to a phone's density. */
    static Candidate pickedByPhone(List<Candidate> candidates) {
        return Collections.min(
                candidates, Comparator.comparingDouble(candidate -> Math.abs(candidate.density() - PHONE_DENSITY)));
    }
}
