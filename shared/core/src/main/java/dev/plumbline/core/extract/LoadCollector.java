package dev.plumbline.core.extract;

import dev.plumbline.core.url.Url;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Collects the subresources that are not images. Hints such as preconnect load nothing. */
final class LoadCollector {
    private record Written(Load.Kind kind, String address, boolean blocking, boolean legacyOnly) {}

    private final List<Written> written = new ArrayList<>();

    void script(Element script, boolean module, int zone) {
        boolean legacyOnly = script.hasAttr("nomodule");
        boolean deferred = module || legacyOnly || script.hasAttr("async") || script.hasAttr("defer");
        written.add(
                new Written(Load.Kind.SCRIPT, script.attr("src"), !deferred && Zone.any(zone, Zone.HEAD), legacyOnly));
    }

    void link(Element link, List<String> rels) {
        String href = link.attr("href");
        if (rels.contains("stylesheet")) add(Load.Kind.STYLESHEET, href);
        else if (rels.contains("modulepreload")) add(Load.Kind.SCRIPT, href);
        else if (rels.contains("icon")) add(Load.Kind.MEDIA, href);
        else if (rels.contains("preload") && link.attr("as").equalsIgnoreCase("font")) add(Load.Kind.FONT, href);
    }

    void embedded(Element element) {
        switch (element.normalName()) {
            case "iframe", "frame" -> add(Load.Kind.FRAME, element.attr("src"));
            case "embed" -> add(Load.Kind.OBJECT, element.attr("src"));
            case "object" -> add(Load.Kind.OBJECT, element.attr("data"));
            default -> {
                add(Load.Kind.MEDIA, element.attr("src"));
                add(Load.Kind.MEDIA, element.attr("poster"));
            }
        }
    }

    private void add(Load.Kind kind, String address) {
        written.add(new Written(kind, address, false, false));
    }

    List<Load> loads(Url base) {
        List<Load> loads = new ArrayList<>(written.size());
        Set<Url> listed = new HashSet<>();
        for (Written load : written) {
            Url url = Hrefs.isTemplate(load.address()) ? null : BaseUrl.resolve(base, load.address());
            if (url != null && listed.add(url))
                loads.add(new Load(load.kind(), url, load.blocking(), load.legacyOnly()));
        }
        return loads;
    }
}
