package dev.plumbline.service.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.base.Hashes;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;

/** Random names and secrets, in lower-case hex. */
public final class Tokens {
    private static final long END_OF_TIME = 0xfff_ffff_ffffL;

    private Tokens() {}

    /** 160 bits. */
    public static String secret() {
        return random(20);
    }

    /** Unique, and no secret. */
    public static String id() {
        return random(8);
    }

    /** An id of 24 characters that sorts before those made earlier, so that lists come newest first. */
    public static String newestFirst(Instant now) {
        return "%012x".formatted(END_OF_TIME - now.toEpochMilli()) + random(6);
    }

    /** What is stored in place of a secret. */
    public static String hash(String secret) {
        return Hashes.sha256(secret).substring(0, 32);
    }

    /** Compares in constant time. */
    public static boolean same(String one, String other) {
        return MessageDigest.isEqual(one.getBytes(UTF_8), other.getBytes(UTF_8));
    }

    private static String random(int bytes) {
        byte[] value = new byte[bytes];
        // A generator kept in a field would be cloned with a SnapStart snapshot.
        new SecureRandom().nextBytes(value);
        return HexFormat.of().formatHex(value);
    }
}
