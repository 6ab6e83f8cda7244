package dev.plumbline.core.visit;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.extract.BodySample;
import dev.plumbline.core.extract.PageFacts;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.robots.Verdict;
import dev.plumbline.core.sitefile.SiteFile;
import dev.plumbline.core.sitemap.SitemapFile;
import dev.plumbline.core.stage.AiAnswer;
import dev.plumbline.core.stage.DocumentFacts;
import dev.plumbline.core.stage.Rendering;
import dev.plumbline.core.url.Url;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of an entry. Exactly one of {@code response}, {@code failure}, {@code blockedBy} and {@code file} is set, except for a question.
 * Each address has at most one visit among pages and link checks together, so a page can also answer for an image.
 *
 * @param requests how many were sent, retries included; the visit describes the last
 * @param headOnly whether the response is to a HEAD, whose size and encoding prove nothing
 * @param blockedBy robots.txt kept us out, so nothing was sent; it has no rule when that file was unreachable
 * @param content what was made of the body, if any was read
 */
public record Visit(
        Entry entry,
        int requests,
        boolean headOnly,
        @Nullable Response response,
        @Nullable Failure failure,
        @Nullable Verdict blockedBy,
        @Nullable SiteFile file,
        Content content,
        Instant at) {

    /**
     * What was made of a body.
     *
     * @param hash of the decoded bytes of an HTML page, and the name of its evidence
     * @param facts of successful HTML, for pages and the probes; of a rendered page, what a search engine ends up with
     * @param sample of the first bytes of anything else that was read: assets, error pages, mislabelled pages
     */
    public record Content(
            @Nullable String hash,
            @Nullable PageFacts facts,
            @Nullable SitemapFile sitemap,
            @Nullable BodySample sample,
            @Nullable String text,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Rendering rendering,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            DocumentFacts document,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            AiAnswer answer) {
        public static final Content NONE = ofPage(null, null);

        public static Content ofPage(@Nullable String hash, @Nullable PageFacts facts) {
            return new Content(hash, facts, null, null, null, null, null, null);
        }

        public static Content ofFile(
                @Nullable SitemapFile sitemap, @Nullable BodySample sample, @Nullable String text) {
            return new Content(null, null, sitemap, sample, text, null, null, null);
        }

        public Content with(PageFacts seen, Rendering how) {
            return new Content(hash, seen, sitemap, sample, text, how, document, answer);
        }

        public Content with(DocumentFacts read) {
            return new Content(hash, facts, sitemap, sample, text, rendering, read, answer);
        }
    }

    public static Visit ofAnswer(Entry entry, AiAnswer answer, Instant at) {
        return new Visit(
                entry,
                0,
                false,
                null,
                null,
                null,
                null,
                new Content(null, null, null, null, null, null, null, answer),
                at);
    }

    public static Visit answered(
            Entry entry, int requests, boolean headOnly, Response response, Content content, Instant at) {
        return new Visit(entry, requests, headOnly, response, null, null, null, content, at);
    }

    public static Visit failed(Entry entry, int requests, Failure failure, Instant at) {
        return new Visit(entry, requests, false, null, failure, null, null, Content.NONE, at);
    }

    public static Visit blocked(Entry entry, Verdict verdict, Instant at) {
        return new Visit(entry, 0, false, null, null, verdict, null, Content.NONE, at);
    }

    public static Visit ofFile(Entry entry, int requests, SiteFile file) {
        return new Visit(entry, requests, false, null, null, null, file, Content.NONE, file.readAt());
    }

    public Url url() {
        return entry.url();
    }

    /** A page is a successful HTML response. Pages are what budgets count and what is charged. */
    public boolean isPage() {
        return entry.kind() == Entry.Kind.PAGE && content.facts() != null;
    }

    public Optional<Url> redirectTarget() {
        return response == null ? Optional.empty() : response.location(entry.url());
    }
}
