package dev.plumbline.service.account;

import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.Table;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.secret.OwnedToken;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Keys for the API. Only a hash is stored, so a key is shown once. */
public final class ApiKeys {
    private static final String KIND = "plumbline";
    private static final int MOST = 20;
    private static final int LONGEST_NAME = 80;

    private final Shelf<ApiKey> keys;
    private final Accounts accounts;
    private final Time time;

    /**
     * What is known of a key, apart from the key itself.
     *
     * @param id the hash of the key
     */
    public record ApiKey(String id, String name, String endsWith, Instant createdAt) {}

    public record Issued(String id, String key) {}

    public ApiKeys(Table table, Accounts accounts, Time time) {
        this.keys = new Shelf<>(table, "key", ApiKey.class);
        this.accounts = accounts;
        this.time = time;
    }

    public Issued issue(Account account, String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new BadInput("Give the key a name of up to " + LONGEST_NAME + " characters, such as CI.");
        }
        keys.requireRoom(account.id(), MOST, "API keys");
        OwnedToken token = OwnedToken.issue(KIND, account.id());
        String ending = token.secret().substring(token.secret().length() - 4);
        keys.create(
                account.id(),
                token.hash(),
                new ApiKey(token.hash(), PlainText.oneLine(name).strip(), ending, time.instant()));
        return new Issued(token.hash(), token.reveal());
    }

    public List<ApiKey> list(Account account) {
        return keys.all(account.id())
                .sorted(Comparator.comparing(ApiKey::createdAt))
                .toList();
    }

    public void revoke(Account account, String id) {
        if (keys.get(account.id(), id).isEmpty()) throw Problem.Kind.NOT_FOUND.because("This account has no such key.");
        keys.delete(account.id(), id);
    }

    public Optional<Account> owner(String key) {
        return OwnedToken.parse(KIND, key)
                .filter(token -> keys.get(token.owner(), token.hash()).isPresent())
                .flatMap(token -> accounts.get(token.owner()));
    }
}
