package dev.plumbline.core.stage;

import dev.plumbline.core.base.Resources;
import dev.plumbline.core.url.Domains;
import dev.plumbline.core.url.Url;
import java.util.Set;
import java.util.stream.Collectors;

/** The hosts that count visitors or show advertising. A render asks nothing of them, so it is in no statistics. */
public final class Trackers {
    private static final Set<String> HOSTS = Resources.text(Trackers.class, "trackers.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .collect(Collectors.toUnmodifiableSet());

    private Trackers() {}

    /** A company on the list may still audit its own site. */
    public static boolean includes(Url url, Url site) {
        return isListed(url.host().replaceFirst("\\.$", ""))
                && !Domains.registrable(url).equals(Domains.registrable(site));
    }

    private static boolean isListed(String host) {
        if (HOSTS.contains(host) || HOSTS.contains("*." + host)) return true;
        for (int dot = host.indexOf('.'); dot >= 0; dot = host.indexOf('.', dot + 1)) {
            if (HOSTS.contains("*" + host.substring(dot))) return true;
        }
        return false;
    }
}
