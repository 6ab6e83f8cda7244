package dev.plumbline.core.report;

import java.util.List;

/** One check's findings. Its severity is the highest of its occurrences'. */
public record Issue(
        String id,
        String category,
        Severity severity,
        String title,
        String why,
        String fix,
        int count,
        List<Occurrence> occurrences) {}
