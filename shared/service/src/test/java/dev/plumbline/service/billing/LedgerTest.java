package dev.plumbline.service.billing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.store.MemoryTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private static final String ACCOUNT = "a";
    private final Ledger ledger = new Ledger(new MemoryTable(), Time.SYSTEM);

    @BeforeEach
    void openWithOneHundred() {
        ledger.open(ACCOUNT);
        ledger.grant(ACCOUNT, "welcome", 100, "Welcome");
    }

    @Test
    void aHoldIsNotAvailableToOtherWork() {
        ledger.hold(ACCOUNT, "one", 70);
        ledger.hold(ACCOUNT, "one", 70);
        assertThatThrownBy(() -> ledger.hold(ACCOUNT, "two", 31))
                .hasMessage("This needs 31 credits and you have 30 available; add credits or ask for less.");
    }

    @Test
    void chargesForWhatWasUsedOnceAndNeverPastTheHold() {
        ledger.hold(ACCOUNT, "one", 70);
        assertThat(ledger.settle(ACCOUNT, "one", 12, "Audit")).isEqualTo(12);
        ledger.hold(ACCOUNT, "one", 70);
        assertThat(ledger.settle(ACCOUNT, "one", 13, "Audit")).isEqualTo(12);
        ledger.hold(ACCOUNT, "two", 5);
        assertThat(ledger.settle(ACCOUNT, "two", 99, "Audit")).isEqualTo(5);

        assertThat(ledger.wallet(ACCOUNT).available()).isEqualTo(83);
        assertThat(ledger.statement(ACCOUNT, "")).extracting(Posting::balance).containsExactly(83L, 88L, 100L);
    }

    @Test
    void aRepeatIsKnownHoweverLongAgoTheFirstWas() {
        for (int i = 0; i < 500; i++) ledger.grant(ACCOUNT, "grant" + i, 1, "Gift");
        ledger.grant(ACCOUNT, "welcome", 100, "Welcome");
        ledger.grant(ACCOUNT, "grant1", 1, "Gift");
        assertThat(ledger.wallet(ACCOUNT).balance()).isEqualTo(600);
    }

    @Test
    void anAccountThatIsGoneIsGivenNoWallet() {
        ledger.grant("gone", "late", 100, "Gift");
        assertThat(ledger.statement("gone", "")).isEmpty();
        assertThatThrownBy(() -> ledger.hold("gone", "one", 0)).hasMessageContaining("deleted");
    }
}
