package dev.plinth.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dependencies point one way: cli and modules to runtime, and runtime to core. */
class ArchitectureTest {
    private static final List<Path> MODULES = Stream.of(
                    Run.ROOT.resolve("modules").toFile().listFiles(File::isDirectory))
            .flatMap(provider -> Stream.of(provider.listFiles()))
            .map(File::toPath)
            .filter(module -> Files.isDirectory(module.resolve("target/classes")))
            .toList();
    private static final List<Path> FRAME = Stream.of("core", "runtime", "generator", "testkit", "cli", "platform")
            .map(Run.ROOT::resolve)
            .toList();
    private static final JavaClasses ALL = classesOf(Stream.concat(FRAME.stream(), MODULES.stream()));

    private static JavaClasses classesOf(Stream<Path> folders) {
        return new ClassFileImporter()
                .importPaths(
                        folders.map(folder -> folder.resolve("target/classes")).toList());
    }

    private static List<String> classPath(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return Stream.of(file.getManifest()
                            .getMainAttributes()
                            .getValue("Class-Path")
                            .split(" "))
                    .map(entry -> entry.replaceFirst(".*/", ""))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "core, core",
        "runtime, core|runtime",
        "generator, core|generator",
        "cli, core|runtime|cli",
        "platform, core|runtime|platform",
        "testkit, core|runtime|testkit"
    })
    void eachLayerUsesOnlyThoseBelowIt(String layer, String allowed) {
        noClasses()
                .that()
                .resideInAPackage("dev.plinth." + layer + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.plinth\\.(?!(v1|" + allowed + ")\\.).*")
                .check(ALL);
    }

    @Test
    void coreHasNoPulumiOnItsClassPath() throws IOException {
        noClasses()
                .that()
                .resideInAPackage("dev.plinth.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.pulumi..", "pulumirpc..")
                .check(ALL);
        assertThat(classPath(Run.ROOT.resolve("generator/target/generator.jar")))
                .anyMatch(jar -> jar.startsWith("plinth-core"))
                .noneMatch(jar -> jar.contains("pulumi"));
    }

    @Test
    void onlyOnePackageTouchesTheSdksInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.plinth.runtime.sdk")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.pulumi..internal..")
                .check(ALL);
    }

    @Test
    void noKindUsesAnotherKindAndChecksUseNoPulumi() {
        JavaClasses kinds = classesOf(MODULES.stream().filter(module -> !module.endsWith("common")));
        slices().matching("dev.plinth.(*).(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        com.tngtech.archunit.base.DescribedPredicate.alwaysTrue(),
                        com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage(
                                "..common..", "dev.plinth.core..", "dev.plinth.runtime.."))
                .check(kinds);
        noClasses()
                .that()
                .haveSimpleName("Checks")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.pulumi..")
                .check(kinds);
    }

    @Test
    void aModuleCarriesOnlyItsOwnProvider() throws IOException {
        List<String> providers = MODULES.stream()
                .map(module -> module.getParent().getFileName().toString())
                .distinct()
                .toList();
        for (Path module : MODULES.stream()
                .filter(folder -> Files.exists(folder.resolve("Pulumi.yaml")))
                .filter(folder -> !folder.getParent().endsWith(Sandbox.SEVERAL_PROVIDERS))
                .toList()) {
            String own = module.getParent().getFileName().toString();
            assertThat(classPath(module.resolve("target/module.jar")))
                    .as("the class path of %s", module)
                    .noneMatch(jar -> providers.stream().anyMatch(other -> !other.equals(own) && jar.contains(other)));
        }
    }

    @Test
    void theFrameNamesNoKind() {
        List<String> kinds = Data.listAt(
                        Cli.run("kinds", "--format", "json").succeeded().json(), "kinds")
                .stream()
                .map(kind -> Data.textAt(kind, "name"))
                .toList();
        for (String layer : List.of("core", "runtime", "cli", "platform")) {
            assertThat(kinds).isNotEmpty().noneMatch(Scratch.readAll(Run.ROOT.resolve(layer + "/src/main"))::contains);
        }
    }
}
