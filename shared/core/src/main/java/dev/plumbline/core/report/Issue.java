package dev.plumbline.core.report;

import java.util.List;

/**
 * One check's findings. Its severity is the highest of its occurrences'.
 *
 * @param scored false if it is only information, and takes nothing from the score
 * @param pagesAffected how many pages have the fault or refer to it
 * @param causes the faults that several occurrences share, the most widespread first
 */
public record Issue(
        String id,
        String category,
        Severity severity,
        String title,
        String why,
        String fix,
        boolean scored,
        int count,
        int pagesAffected,
        List<Cause> causes,
        List<Occurrence> occurrences) {

    /** What is left to show after the causes. */
    public List<Occurrence> singles() {
        return occurrences.stream().filter(occurrence -> !occurrence.inCause()).toList();
    }
}
