package dev.plumbline.service.host;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.Url;

/** A token that only someone in control of a host could publish there. */
public record Challenge(String host, String token, String txtName, Url fileUrl) {
    private static final String LABEL = "plumbline-verification=";
    private static final int LONGEST_HOST = 240;

    public static Challenge of(Url site, String random) {
        if (site.host().length() > LONGEST_HOST) throw new BadInput("That host name is too long for DNS.");
        return new Challenge(
                site.host(),
                LABEL + random,
                "_plumbline." + site.host(),
                site.at("/.well-known/plumbline-verification.txt"));
    }

    Challenge movedTo(Url sameHost) {
        return new Challenge(host, token, txtName, sameHost.at(fileUrl.path()));
    }

    /** Quotes, a byte order mark or other tokens around it do no harm. */
    boolean isIn(String text) {
        return text.contains(token.substring(LABEL.length()));
    }
}
