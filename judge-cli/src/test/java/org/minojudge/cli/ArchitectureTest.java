package org.minojudge.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-test"))
            .importPackages("org.minojudge");

    @ParameterizedTest
    @CsvSource({
        "core, size verdict sandbox language problem scoring grading authoring coaching",
        "web, db http queue account catalog submission contest help practice clics site"
    })
    void aPackageUsesNoneThatComesAfterIt(String module, String order) {
        List<String> packages = Stream.of(order.split(" "))
                .map(name -> "org.minojudge." + module + "." + name + "..")
                .toList();
        for (int i = 1; i < packages.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages.get(i - 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages.subList(i, packages.size()).toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void noTwoFeaturesUseEachOther() {
        slices().matching("org.minojudge.(*).(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheSandboxStartsProcesses() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.sandbox")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.sun.jna..")
                .check(CLASSES);
    }

    @Test
    void theHarnessKnowsNoDatabaseAndNoHttp() {
        noClasses()
                .that()
                .resideInAPackage("org.minojudge.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "java.net.http..", "com.sun.net..")
                .check(CLASSES);
    }

    @Test
    void theGuestNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("org.minojudge.guest")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.minojudge.guest", "java..", "javax..", "com.sun.source..", "org.jspecify..")
                .check(CLASSES);
    }
}
