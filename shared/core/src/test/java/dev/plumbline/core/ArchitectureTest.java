package dev.plumbline.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.plumbline.core.fetch.Fetcher;
import dev.plumbline.core.fetch.Request;
import dev.plumbline.core.lease.PoliteFetcher;
import java.net.Socket;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.plumbline");

    @Test
    void theCoreKnowsNeitherAwsNorAnotherModule() {
        classes().should().resideInAPackage("dev.plumbline.core..").check(CORE);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("software.amazon..", "com.amazonaws..", "java.sql..")
                .check(CORE);
    }

    @Test
    void checksAndParsersDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..checks..",
                        "..core.site..",
                        "..extract..",
                        "..core.robots..",
                        "..core.sitemap..",
                        "..core.url..",
                        "..core.crawl..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..", "java.net.http..", "..core.store..", "..core.queue..", "..core.pipeline..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Fetcher.class, PoliteFetcher.class, Socket.class)
                .check(CORE);
    }

    @Test
    void everyRequestGoesThroughTheLease() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(PoliteFetcher.class)
                .should()
                .callMethod(Fetcher.class, "fetch", Request.class, Runnable.class)
                .check(CORE);
    }
}
