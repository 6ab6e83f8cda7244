package dev.plumbline.service.audit;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.base.Time;
import dev.plumbline.core.pipeline.Audits;
import dev.plumbline.core.seal.Sealer;
import dev.plumbline.core.store.Blobs;
import dev.plumbline.service.config.Downloads;
import dev.plumbline.service.http.Problem;
import dev.plumbline.service.http.Router;
import dev.plumbline.service.http.WebResponse;
import dev.plumbline.service.secret.Tokens;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends what is too large for a response by way of the audit's own storage, where it is erased with the audit. */
public final class LargeAnswers {
    private static final String PURPOSE = "download";

    private final Audits audits;
    private final Blobs blobs;
    private final Downloads downloads;
    private final Sealer sealer;
    private final Time time;

    /** @param downloads null to serve the files from this website, outside the API */
    public LargeAnswers(Audits audits, Blobs blobs, @Nullable Downloads downloads, Sealer sealer, Time time) {
        this.audits = audits;
        this.blobs = blobs;
        this.downloads = downloads == null ? this::ownLink : downloads;
        this.sealer = sealer;
        this.time = time;
    }

    /** The response itself if it fits, else a redirect to it. */
    public WebResponse fit(Opened audit, WebResponse response, String fileName) {
        if (response.body().length <= WebResponse.MAX_BODY_BYTES) return response;
        // A fixed name for each kind of answer and each caller's id, so that asking again takes no more room.
        String path = audit.state().prefix() + "downloads/" + Tokens.hash(audit.id() + " " + fileName);
        blobs.put(path, response.body());
        if (audits.state(audit.key()).isEmpty()) {
            blobs.deleteAll(audit.state().prefix());
            throw Problem.Kind.NOT_FOUND.because("This audit has just been erased.");
        }
        return WebResponse.seeOther(
                downloads.link(path, requireNonNull(response.headers().get("Content-Type")), fileName));
    }

    public void addTo(Router routes) {
        routes.get(
                "/downloads/{link}",
                call -> sealer.open(PURPOSE, call.path("link"))
                        .map(link -> link.lines().toList())
                        .filter(link -> time.instant().isBefore(Instant.parse(link.get(0))))
                        .flatMap(link -> Optional.ofNullable(blobs.get(link.get(1)))
                                .map(file -> WebResponse.of(link.get(2), file).asAttachment(link.get(3))))
                        .orElseThrow(() ->
                                Problem.Kind.NOT_FOUND.because("This download has expired; ask for the file again.")));
    }

    private String ownLink(String blobPath, String contentType, String fileName) {
        String expires = time.instant().plus(Downloads.LIFETIME).toString();
        return "/downloads/" + sealer.seal(PURPOSE, String.join("\n", expires, blobPath, contentType, fileName));
    }
}
