package dev.plumbline.render;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.plumbline.core.base.BadInput;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running browser, which cannot reach any address by itself. Only {@link #kill} may come from a second thread. */
public final class Chromium {
    /** Requests that Playwright does not hand over, such as WebSockets, go to a proxy whose name never resolves. */
    private static final List<String> NO_NETWORK = List.of(
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--proxy-server=http://nowhere.invalid:1",
            "--proxy-bypass-list=<-loopback>",
            "--webrtc-ip-handling-policy=disable_non_proxied_udp",
            "--disable-quic");

    private static final List<String> NAMES =
            List.of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

    private final Playwright playwright;
    private final List<ProcessHandle> driver;
    final Browser browser;

    /** How to start it. The sandbox needs user namespaces, which root may not use and Lambda does not have. */
    public record Setup(Path executable, boolean onLambda) {

        /** The file that PLUMBLINE_CHROMIUM names, or else the first on the PATH. */
        public static Optional<Setup> find(Function<String, @Nullable String> environment) {
            String named = environment.apply("PLUMBLINE_CHROMIUM");
            Stream<Path> candidates = named != null && !named.isBlank()
                    ? Stream.of(Path.of(named))
                    : Stream.of(requireNonNullElse(environment.apply("PATH"), "")
                                    .split(File.pathSeparator, -1))
                            .filter(folder -> !folder.isEmpty())
                            .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)));
            return candidates
                    .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                    .findFirst()
                    .map(file -> new Setup(file, environment.apply("AWS_LAMBDA_FUNCTION_NAME") != null));
        }

        public static Setup require(Function<String, @Nullable String> environment) {
            return find(environment)
                    .orElseThrow(
                            () -> new BadInput(
                                    "Rendering needs Chromium; install it with 'apt install chromium', or set PLUMBLINE_CHROMIUM to the path of Chrome or Chromium."));
        }

        boolean sandboxed() {
            return !onLambda && !"root".equals(System.getProperty("user.name"));
        }
    }

    Chromium(Setup setup) {
        Set<ProcessHandle> before = ProcessHandle.current().children().collect(toSet());
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        driver = ProcessHandle.current()
                .children()
                .filter(child -> !before.contains(child)
                        && child.info().commandLine().orElse("").contains("run-driver"))
                .toList();
        List<String> arguments = new ArrayList<>(NO_NETWORK);
        if (setup.onLambda()) arguments.addAll(List.of("--no-zygote", "--disable-gpu"));
        try {
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(setup.executable())
                            .setChromiumSandbox(setup.sandboxed())
                            .setEnv(Map.of())
                            .setArgs(arguments));
        } catch (PlaywrightException e) {
            playwright.close();
            throw new BadInput(setup.executable() + " did not start"
                    + (String.valueOf(e.getMessage()).contains("sandbox")
                            ? ", because this system does not give it a sandbox; on Debian, 'apt install chromium-sandbox'."
                            : " as Chromium; check it, or set PLUMBLINE_CHROMIUM."));
        }
    }

    int version() {
        return Integer.parseInt(browser.version().split("\\.", 2)[0]);
    }

    /** Makes whatever waits for the browser fail. */
    void kill() {
        driver.stream()
                .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    void close() {
        try {
            playwright.close();
        } catch (PlaywrightException alreadyGone) {
            kill();
        }
    }
}
