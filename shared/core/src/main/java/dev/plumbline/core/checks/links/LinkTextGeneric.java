package dev.plumbline.core.checks.links;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.plumbline.core.checks.Category;
import dev.plumbline.core.checks.Check;
import dev.plumbline.core.checks.Findings;
import dev.plumbline.core.checks.Words;
import dev.plumbline.core.extract.Link;
import dev.plumbline.core.report.Severity;
import dev.plumbline.core.site.Page;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

@AutoService(Check.class)
public final class LinkTextGeneric extends Check {
    private static final int LONGEST_PHRASE = 30;
    private static final Pattern DECORATION = Pattern.compile("^[^\\p{L}\\p{N}]+|[^\\p{L}\\p{N}]+$");
    private static final Map<String, Set<String>> STOCK_PHRASES = Map.of(
            "en",
                    Set.of(
                            "click here",
                            "click",
                            "here",
                            "read more",
                            "learn more",
                            "more",
                            "this link",
                            "see more",
                            "more info",
                            "find out more"),
            "de",
                    Set.of(
                            "hier",
                            "hier klicken",
                            "klicken sie hier",
                            "mehr",
                            "weiterlesen",
                            "mehr erfahren",
                            "mehr lesen"),
            "fr", Set.of("ici", "cliquez ici", "en savoir plus", "lire la suite", "voir plus"),
            "es", Set.of("aquí", "haz clic aquí", "clic aquí", "leer más", "ver más", "más información"),
            "it", Set.of("qui", "clicca qui", "leggi di più", "leggi tutto", "scopri di più"),
            "pt", Set.of("aqui", "clique aqui", "leia mais", "saiba mais", "ver mais"),
            "nl", Set.of("hier", "klik hier", "lees meer", "lees verder"),
            "ru", Set.of("здесь", "тут", "подробнее", "читать далее"),
            "ja", Set.of("こちら", "ここ", "ここをクリック", "続きを読む", "詳しくはこちら"),
            "zh", Set.of("点击这里", "这里", "更多", "阅读更多", "了解更多"));

    public LinkTextGeneric() {
        super(about("link-text-generic", Category.LINKS, Severity.NOTICE)
                .title("Links whose text says nothing")
                .why(
                        "Search engines and screen readers take a link's text as a description of its target, and a stock phrase describes nothing.")
                .fix("Put the words that name the target inside the link."));
    }

    @Override
    public void page(Page page, Findings findings) {
        String language = requireNonNullElse(page.facts().metadata().lang(), "")
                .split("[-_]", 2)[0]
                .toLowerCase(Locale.ROOT);
        Set<String> phrases = STOCK_PHRASES.get(language.isEmpty() ? "en" : language);
        if (phrases == null) return;
        for (Link link : page.facts().links()) {
            if (isGeneric(link, phrases) && !link.target().equals(page.url())) {
                findings.add(
                        page.url(),
                        "The link to " + link.target().withoutCredentials() + " says only " + Words.quote(link.text())
                                + ".");
            }
        }
    }

    private static boolean isGeneric(Link link, Set<String> phrases) {
        for (String text : link.texts()) {
            if (text.isEmpty() || text.length() > LONGEST_PHRASE) return false;
            boolean plain = Character.isLetterOrDigit(text.charAt(0))
                    && Character.isLetterOrDigit(text.charAt(text.length() - 1));
            String bare = plain ? text : DECORATION.matcher(text).replaceAll("");
            if (!phrases.contains(bare.toLowerCase(Locale.ROOT))) return false;
        }
        return !link.texts().isEmpty();
    }
}
