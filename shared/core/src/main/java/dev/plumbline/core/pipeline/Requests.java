package dev.plumbline.core.pipeline;

import dev.plumbline.core.audit.AuditSettings;
import dev.plumbline.core.audit.Limits;
import dev.plumbline.core.audit.Trust;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.lease.Manners;
import dev.plumbline.core.stage.DocumentReader;
import dev.plumbline.core.visit.Entry;
import java.util.Map;
import java.util.Set;

/** How each kind of entry is asked for, and how much of its answer is read. */
final class Requests {
    private static final String ACCEPT_PAGE = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
    private static final String ACCEPT_IMAGE = "image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8";
    private static final Set<String> MAY_HIDE_HTML = Set.of("text/plain", "application/octet-stream");
    /** Below these sizes no check has anything to say of an image's weight or of missing compression. */
    private static final int NOTABLE_IMAGE_BYTES = 100_000;

    private static final int NOTABLE_CODE_BYTES = 2_000;

    private Requests() {}

    static Request of(Entry entry, int attempt, AuditSettings settings, Manners manners, boolean readsDocuments) {
        String accept = switch (entry.kind()) {
            case IMAGE, SOCIAL_IMAGE -> ACCEPT_IMAGE;
            case CODE -> "*/*";
            default -> ACCEPT_PAGE;
        };
        Map<String, String> headers = manners.headers(entry.url(), accept);
        if (entry.agent() != null)
            headers.put(
                    "User-Agent",
                    "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; " + entry.agent() + "/1.0)");
        Request.Method method = attempt == 0 && startsWithHead(entry) ? Request.Method.HEAD : Request.Method.GET;
        return new Request(
                method,
                entry.url(),
                headers,
                Limits.REQUEST_MILLIS,
                (status, answer) -> readsDocuments && isDocument(entry, status, answer, settings)
                        ? documentCap(answer)
                        : bodyCap(entry, status, answer, settings));
    }

    /** Whether this is a document that the audit wants read. */
    static boolean isDocument(Entry entry, int status, Headers headers, AuditSettings settings) {
        return settings.stages().documents()
                && entry.kind() == Entry.Kind.PAGE
                && status == 200
                && DocumentReader.reads(entry.url(), headers.mediaType());
    }

    private static int documentCap(Headers headers) {
        return headers.contentLength() > Limits.DOCUMENT_BYTES ? 0 : Limits.DOCUMENT_BYTES;
    }

    static boolean startsWithHead(Entry entry) {
        return entry.kind().isLinkCheck() && entry.kind() != Entry.Kind.SOCIAL_IMAGE;
    }

    /** Servers often answer a HEAD wrongly, so whatever would be a finding is asked again. */
    static boolean needsGet(Entry entry, Response head, AuditSettings settings) {
        if (head.status() >= 400) return true;
        if (!head.isSuccess() || entry.kind() == Entry.Kind.LINK) return false;
        Headers headers = head.headers();
        if (headers.declaresHtml() || headers.mediaType().isEmpty()) return true;
        if (entry.kind() == Entry.Kind.IMAGE) return headers.contentLength() > NOTABLE_IMAGE_BYTES;
        boolean small = headers.contentLength() >= 0 && headers.contentLength() <= NOTABLE_CODE_BYTES;
        return !small && !headers.has("content-encoding") && settings.trust().basis() != Trust.Basis.FOLDER;
    }

    private static int bodyCap(Entry entry, int status, Headers headers, AuditSettings settings) {
        if (entry.kind() == Entry.Kind.LINK) return 0;
        if (status >= 300) return Limits.SAMPLE_BYTES;
        if (entry.kind().isSitemap()) return settings.tier().sitemapBytes();
        if (!Contents.mayBePage(entry)) return Limits.SAMPLE_BYTES;
        if (headers.declaresHtml() || headers.mediaType().isEmpty()) return Limits.PAGE_BYTES;
        return MAY_HIDE_HTML.contains(headers.mediaType()) ? Limits.SAMPLE_BYTES : 0;
    }
}
