package dev.plumbline.cli.audit;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.fetch.Exchange;
import dev.plumbline.core.fetch.Failure;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.Headers;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.fetch.Response;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Answers for a folder's site from disk, so that its pages keep their production addresses, and passes on the rest. */
record FolderFetcher(Folder folder, Fetcher elsewhere) implements Fetcher {
    @Override
    public Exchange fetch(Request request, Runnable beforeSend) {
        Url url = request.url();
        if (!url.isSameSite(folder.base())) return elsewhere.fetch(request, beforeSend);
        beforeSend.run();
        Path file = folder.find(url).orElse(null);
        try {
            if (file == null) return serve(request, 404, folder.root().resolve(Folder.NOT_FOUND_PAGE));
            if (!Files.isDirectory(file)) return serve(request, 200, file);
            return answer(
                    301,
                    Map.of("location", List.of(url.path() + "/" + (url.query() == null ? "" : "?" + url.query()))),
                    new byte[0],
                    false);
        } catch (IOException e) {
            return new Exchange.Failed(
                    new Failure(Failure.Kind.UNPROCESSABLE, "The file for " + url.path() + " cannot be read."));
        }
    }

    private static Exchange serve(Request request, int status, Path file) throws IOException {
        if (!Files.isRegularFile(file)) return answer(status, Map.of(), new byte[0], false);
        long size = Files.size(file);
        String type = requireNonNullElse(
                URLConnection.guessContentTypeFromName(String.valueOf(file.getFileName())), "application/octet-stream");
        Map<String, List<String>> headers =
                Map.of("content-type", List.of(type), "content-length", List.of(Long.toString(size)));
        if (request.method() == Request.Method.HEAD) return answer(status, headers, new byte[0], false);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] body = in.readNBytes(request.bodyCap().applyAsInt(status, new Headers(headers)));
            return answer(status, headers, body, body.length < size);
        }
    }

    private static Exchange answer(int status, Map<String, List<String>> headers, byte[] body, boolean truncated) {
        return new Exchange.Answered(
                new Response(
                        status, new Headers(new TreeMap<>(headers)), 0, 0, body.length, body.length, truncated, null),
                body);
    }
}
