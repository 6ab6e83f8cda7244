package dev.plumbline.core.extract;

/** Counts and hashes the words of a page, and looks for text that was never meant to be read. */
final class TextMeasures {
    private TextMeasures() {}

    static TextFacts of(PageText text, Metadata metadata, boolean clientTemplates) {
        WordHashes main = new WordHashes();
        WordHashes rest = new WordHashes();
        Blemishes blemishes = new Blemishes(clientTemplates);
        for (String title : metadata.titles()) blemishes.scanLabel(title);
        for (String description : metadata.descriptions()) blemishes.scanLabel(description);
        int noSnippetWords = 0;
        for (int run = 0; run < text.runs(); run++) {
            if (!text.isVisible(run)) continue;
            int before = main.count();
            (text.isMain(run) ? main : rest).add(text.chars(), text.start(run), text.end(run));
            if (Zone.any(text.zone(run), Zone.NO_SNIPPET)) noSnippetWords += main.count() - before;
            if (!Zone.any(text.zone(run), Zone.CODE | Zone.FOREIGN)) {
                blemishes.scan(text.chars(), text.start(run), text.end(run));
            }
        }
        return new TextFacts(
                main.count() + rest.count(),
                main.count(),
                main.hash(),
                main.signature(),
                noSnippetWords,
                blemishes.placeholder(),
                blemishes.garbled(),
                blemishes.garbledSample());
    }
}
