package dev.plumbline.aws;

import dev.plumbline.core.pipeline.Backend;
import dev.plumbline.core.queue.Step;
import dev.plumbline.core.store.Key;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crac.Context;
import org.crac.Core;
import org.crac.Resource;

/**
 * Loads a function's classes before its first event needs them, by going through its work with no network. So a
 * snapshot holds warm code, and no connection, credential or secret.
 */
public final class Priming implements Resource {
    /** CRaC holds a resource weakly. */
    private static final List<Priming> REGISTERED = new ArrayList<>();

    private final Environment environment;
    private final Runnable rehearsal;

    private Priming(Environment environment, Runnable rehearsal) {
        this.environment = environment;
        this.rehearsal = rehearsal;
    }

    /** Sets up this process's deployment, and has the rehearsal run before the snapshot, or meanwhile if none is due. */
    public static Deployment start(Runnable rehearsal) {
        Environment environment = Environment.ofProcess();
        if (environment.fromRuntime("AWS_LAMBDA_INITIALIZATION_TYPE").equals(Optional.of("snap-start"))) {
            REGISTERED.add(new Priming(environment, rehearsal));
            Core.getGlobalContext().register(REGISTERED.getLast());
        } else {
            Thread.ofPlatform().daemon().name("priming").start(rehearsal);
        }
        return new Deployment(environment);
    }

    @Override
    public void beforeCheckpoint(Context<? extends Resource> context) throws java.security.GeneralSecurityException {
        rehearsal.run();
        // Reads the trusted certificates.
        javax.net.ssl.SSLContext.getDefault();
        Backend offline = new Deployment(environment, Clients.offline(), _ -> {}).backend();
        Key key = new Key("priming", "priming");
        offline.table().put(key, new byte[1], null, Instant.EPOCH);
        offline.table().get(key);
        offline.table().withPrefix(key.partition(), "").forEach(_ -> {});
        offline.blobs().put("priming", new byte[1]);
        offline.blobs().get("priming");
        offline.queue()
                .send(Step.fromJson(Step.of(Step.Kind.VISIT, "priming", true).toJson()));
    }

    @Override
    public void afterRestore(Context<? extends Resource> context) {
        // Nothing was opened. Tokens come from SecureRandom, which Lambda reseeds.
    }
}
