package dev.plumbline.core.url;

import java.util.stream.Stream;

/** The addresses under which a static host serves one HTML file. */
public final class FileSpellings {
    private FileSpellings() {}

    public static Stream<Url> others(Url file) {
        String path = file.path();
        if (path.endsWith("/")) return Stream.of(file.at(path + "index.html"));
        if (path.endsWith("/index.htm")) return Stream.of(file.at(path.substring(0, path.lastIndexOf('/') + 1)));
        return path.endsWith(".html")
                ? Stream.of(file.at(path.substring(0, path.length() - ".html".length())))
                : Stream.empty();
    }
}
