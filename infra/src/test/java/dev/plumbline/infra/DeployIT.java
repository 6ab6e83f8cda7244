package dev.plumbline.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.infra.template.FunctionSpec;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs infra/deploy with stand-ins for sam, aws and mvn, which record how they were called. */
class DeployIT {
    private static final String[] FIRST = {
        "prod",
        "--region",
        "eu-west-1",
        "AlarmEmail=ops@example.com",
        "Contact=team@example.com",
        "MailDomain=example.com"
    };

    @TempDir
    Path bin;

    private record Run(int exit, String output) {}

    @BeforeEach
    void standIns() throws IOException {
        // The PATH holds these alone, so that no real tool can be reached.
        for (String tool : List.of("bash", "dirname", "sed", "grep", "tr", "awk", "date", "cat")) {
            Files.createSymbolicLink(
                    bin.resolve(tool),
                    Stream.of("/usr/bin", "/bin")
                            .map(folder -> Path.of(folder, tool))
                            .filter(Files::exists)
                            .findFirst()
                            .orElseThrow());
        }
        standIn("sam", "");
        standIn("mvn", "");
        standIn("aws", "[ $1 = sts ] && echo 123456789012");
    }

    @Test
    void buildsAndThenDeploysTheNamedStage() throws Exception {
        Run run = deploy(FIRST);

        assertThat(run.exit()).as(run.output()).isZero();
        assertThat(run.output()).contains("plumbline-prod to account 123456789012 in eu-west-1");
        assertThat(arguments("mvn")).contains("package");
        assertThat(arguments("sam"))
                .startsWith("deploy", "--template-file", "template.yaml")
                .containsSequence("--stack-name", "plumbline-prod")
                .containsSequence("--region", "eu-west-1")
                .containsSequence("--capabilities", "CAPABILITY_IAM")
                .contains("--resolve-s3", "--confirm-changeset", "AlarmEmail=\"ops@example.com\"");
    }

    /** SAM names a version after those ten characters, and publishes none under a name that the stack has. */
    @Test
    void theFirstTenCharactersOfTheReleaseAreNewEverySecond() throws Exception {
        long before = Instant.now().getEpochSecond();
        deploy(FIRST);

        assertThat(arguments("sam"))
                .filteredOn(argument -> argument.startsWith("Release="))
                .map(argument -> argument.substring("Release=".length()))
                .singleElement()
                .satisfies(release -> assertThat(Long.parseLong(release.substring(0, 10)))
                        .isBetween(before, Instant.now().getEpochSecond()));
    }

    @Test
    void everyCodeUriHoldsItsHandlerAndNoOther() throws Exception {
        for (FunctionSpec function :
                Checkout.stack(Map.of("RenderImage", "image")).functions()) {
            try (URLClassLoader jar = new URLClassLoader(
                            new URL[] {function.jar().toUri().toURL()}, ClassLoader.getPlatformClassLoader());
                    ZipFile zip = new ZipFile(function.jar().toFile())) {
                Class<?> handler = jar.loadClass(function.handler());
                assertThat(handler.getConstructor()).isNotNull();
                assertThat(handler.getMethods())
                        .anyMatch(method -> method.getName().equals("handleRequest"));
                String own = handler.getPackageName().replace('.', '/');
                assertThat(zip.stream()
                                .map(ZipEntry::getName)
                                .filter(name -> name.matches("dev/plumbline/functions/.*class")))
                        .allMatch(name -> name.startsWith(own));
                assertThat(zip.stream().mapToLong(ZipEntry::getSize).sum())
                        .as("Lambda's limit, unpacked")
                        .isLessThan(250L << 20);
            }
        }
    }

    @Test
    void thePageFunctionCarriesNoBrowserDocumentOrWebsiteCode() throws IOException {
        try (ZipFile zip = new ZipFile(
                Checkout.ROOT.resolve("functions/page/target/function.jar").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .noneMatch(
                            name -> name.matches(
                                    "(com/microsoft|org/apache/(pdfbox|poi)|com/stripe|io/netty|dev/plumbline/(service|export))/.*"));
        }
    }

    @Test
    void aStageThatRendersGetsANewImageAndNoOtherNeedsDocker() throws Exception {
        standIn("aws", "echo registry/plumbline-prod");
        assertThat(deploy("prod", "--region", "eu-west-1").output()).startsWith("Rendering needs Docker");
        assertThat(deploy("prod", "--region", "eu-west-1", "--no-render").exit())
                .isZero();
        assertThat(arguments("sam")).contains("RenderImage=\"\"");

        standIn("docker", "[ $1 != login ] || cat >/dev/null");
        assertThat(deploy("prod", "--region", "eu-west-1").exit()).isZero();
        assertThat(arguments("docker")).contains("linux/arm64", "--push", "functions/render/Dockerfile");
        assertThat(arguments("sam"))
                .anyMatch(argument -> argument.matches("RenderImage=registry/plumbline-prod:\\d{10}-.+"));
    }

    @Test
    void aStageThatExistsNeedsNoParameters() throws Exception {
        standIn("aws", "echo 123456789012");

        assertThat(deploy("prod", "--region", "eu-west-1", "--yes").exit()).isZero();
        assertThat(arguments("sam")).contains("--no-confirm-changeset");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prod --region eu-west-1 | The first deployment of prod needs AlarmEmail=VALUE.
            prod                    | Name a region with --region.
            Prod                    | A stage is up to 20 lower-case letters
            prod test               | Name one stage
            prod --regoin x         | There is no option --regoin.
            prod Alarm=x            | The template has no parameter Alarm.
            """)
    void badInputGetsOneSentenceAndDeploysNothing(String arguments, String sentence) throws Exception {
        Run run = deploy(arguments.split(" ", -1));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.output()).startsWith(sentence).hasLineCount(1);
        assertThat(bin.resolve("sam.arguments")).doesNotExist();
    }

    @Test
    void aMissingToolIsNamed() throws Exception {
        Files.delete(bin.resolve("sam"));

        assertThat(deploy(FIRST).output()).startsWith("Install the AWS SAM CLI");
    }

    @Test
    void aFailedBuildDeploysNothing() throws Exception {
        standIn("mvn", "exit 1");

        assertThat(deploy(FIRST).exit()).isNotZero();
        assertThat(bin.resolve("sam.arguments")).doesNotExist();
    }

    private void standIn(String tool, String behaviour) throws IOException {
        Path script = Files.writeString(
                bin.resolve(tool), "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.arguments\"\n" + behaviour + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }

    private List<String> arguments(String tool) throws IOException {
        return Files.readAllLines(bin.resolve(tool + ".arguments"));
    }

    private Run deploy(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of(Checkout.ROOT.resolve("infra/deploy").toString()), Stream.of(arguments))
                        .toList());
        command.environment().clear();
        command.environment().put("PATH", bin.toString());
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output);
    }
}
