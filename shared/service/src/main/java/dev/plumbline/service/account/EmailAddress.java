package dev.plumbline.service.account;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.service.secret.Tokens;
import java.util.Locale;
import java.util.regex.Pattern;

/** An address in the one spelling under which its account is found. */
public record EmailAddress(String text) {
    private static final Pattern FORM =
            Pattern.compile("[a-z0-9.!#$%&'*+/=?^_`{|}~-]{1,64}@[a-z0-9-]{1,63}+(\\.[a-z0-9-]{1,63}+){1,8}");

    public static EmailAddress parse(String typed) {
        String text = typed.replace('\u00a0', ' ').strip().toLowerCase(Locale.ROOT);
        if (!FORM.matcher(text).matches()) throw new BadInput("Give one e-mail address, such as you@example.com.");
        return new EmailAddress(text);
    }

    String hash() {
        return Tokens.hash(text);
    }

    /** Holds the pointer to an address's account, and its unspent sign-in links. */
    static String partition(String hash) {
        return "email#" + hash;
    }
}
