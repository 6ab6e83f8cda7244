package dev.plumbline.cli.audit;

import dev.plumbline.cli.Network;
import dev.plumbline.core.base.BadInput;
import dev.plumbline.core.url.PercentEncoding;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A built site on disk, laid out as a static host would serve it. */
record Folder(Path root, Url base) {
    private static final String INDEX = "index.html";
    static final String NOT_FOUND_PAGE = "404.html";

    /** The base always ends in a slash. */
    static Folder of(Path root, @Nullable String baseUrl) {
        Url base = baseUrl == null ? Url.of("http://localhost/") : Network.typed(baseUrl);
        return new Folder(
                root.toAbsolutePath().normalize(),
                base.at(base.path().endsWith("/") ? base.path() : base.path() + "/"));
    }

    /** The file or folder at exactly this address, or the HTML file that it names without its extension. */
    Optional<Path> find(Url url) {
        String path = url.path();
        if (!(path + "/").startsWith(base.path())) return Optional.empty();
        try {
            Path file = root.resolve(PercentEncoding.decode(path.substring(
                                    Math.min(path.length(), base.path().length())))
                            .replaceFirst("^/+", ""))
                    .normalize();
            if (!file.startsWith(root)) return Optional.empty();
            if (path.endsWith("/"))
                return Stream.of(INDEX, "index.htm")
                        .map(file::resolve)
                        .filter(Files::isRegularFile)
                        .findFirst();
            if (file.equals(root) || Files.isRegularFile(file)) return Optional.of(file);
            Path extended = Path.of(file + ".html");
            return Files.isRegularFile(extended)
                    ? Optional.of(extended)
                    : Optional.of(file).filter(Files::isDirectory);
        } catch (InvalidPathException impossibleName) {
            return Optional.empty();
        }
    }

    /** The address of each HTML file, in order. Hidden folders, packages and the error page are not part of the site. */
    List<Url> pages() {
        List<Url> pages = new ArrayList<>();
        try {
            Files.walkFileTree(
                    root,
                    Set.of(FileVisitOption.FOLLOW_LINKS),
                    Integer.MAX_VALUE,
                    new java.nio.file.SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            String name = String.valueOf(folder.getFileName());
                            return !folder.equals(root) && (name.startsWith(".") || name.equals("node_modules"))
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            String name = root.relativize(file).toString();
                            if (attributes.isRegularFile()
                                    && name.matches("(?s)(.*/)?[^./][^/]*\\.html?")
                                    && !name.equals(NOT_FOUND_PAGE)
                                    && !name.equals("404/" + INDEX)) pages.add(addressOf(name));
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException loopOrUnreadable)
                                throws IOException {
                            if (loopOrUnreadable instanceof java.nio.file.FileSystemLoopException)
                                return FileVisitResult.CONTINUE;
                            throw loopOrUnreadable;
                        }
                    });
        } catch (IOException e) {
            throw new BadInput(e.getMessage() + " cannot be read.");
        }
        return pages.stream().sorted().toList();
    }

    private Url addressOf(String name) {
        String path = name.replaceFirst("(^|/)index\\.html$", "$1")
                .replace("%", "%25")
                .replace("#", "%23")
                .replace("?", "%3F")
                .replace("\\", "%5C");
        return base.resolve("./" + path).orElseThrow();
    }
}
