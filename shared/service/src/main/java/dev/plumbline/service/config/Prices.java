package dev.plumbline.service.config;

import dev.plumbline.core.stage.AiAnswer;
import dev.plumbline.core.stage.StageResults;
import java.util.List;
import java.util.Locale;

/**
 * What things cost, in credits.
 *
 * @param renderedPage on top of the page's own price
 * @param aiAnswer for each answer that a model gave
 */
public record Prices(int creditsPerDollar, int page, int domain, int renderedPage, int document, int aiAnswer) {
    public static final Prices STANDARD = new Prices(1_000, 1, 1, 4, 2, 20);

    /** What can be bought at once. Smaller payments would go mostly on card fees. */
    public static final List<Integer> PACK_DOLLARS = List.of(5, 20, 100);

    /** Rounded up to a cent. */
    public String inDollars(long credits) {
        long cents = Math.ceilDiv(credits * 100, creditsPerDollar);
        return String.format(Locale.ROOT, "$%,d.%02d", cents / 100, cents % 100);
    }

    /** What failed or went unmeasured is free. */
    public long of(StageResults stages) {
        return stages.pagesRendered() * renderedPage
                + stages.documentsRead() * document
                + (long) AiAnswer.Tally.of(stages.aiAnswers()).measured() * aiAnswer;
    }
}
