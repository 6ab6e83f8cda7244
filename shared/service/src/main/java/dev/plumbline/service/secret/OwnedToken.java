package dev.plumbline.service.secret;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A secret that names its owner, as in {@code key_OWNER_SECRET}. Its record can then lie in the owner's partition,
 * and go when the owner does.
 */
public record OwnedToken(String kind, String owner, String secret) {
    private static final Pattern FORM = Pattern.compile("([a-z]+)_([0-9a-f]{16,32})_([0-9a-f]{40})");

    public static OwnedToken issue(String kind, String owner) {
        return new OwnedToken(kind, owner, Tokens.secret());
    }

    public static Optional<OwnedToken> parse(String kind, String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || !parts.group(1).equals(kind)) return Optional.empty();
        return Optional.of(new OwnedToken(kind, parts.group(2), parts.group(3)));
    }

    public String hash() {
        return Tokens.hash(secret);
    }

    public String reveal() {
        return kind + "_" + owner + "_" + secret;
    }

    @Override
    public String toString() {
        return kind + " of " + owner;
    }
}
