package dev.plinth.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.plinth.core.api.Internal;
import dev.plinth.core.graph.Dag;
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
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dependencies point one way: the front ends to deploy, that and the modules to runtime, and runtime to core. */
class ArchitectureTest {
    private static final List<Path> MODULES = Stream.of(
                    Run.ROOT.resolve("modules").toFile().listFiles(File::isDirectory))
            .flatMap(provider -> Stream.of(provider.listFiles()))
            .map(File::toPath)
            .filter(module -> Files.isDirectory(module.resolve("target/classes")))
            .toList();
    private static final List<Path> FRAME = Stream.of(
                    "core", "runtime", "generator", "scaffold", "testkit", "deploy", "lsp", "cli", "platform")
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
        "deploy, core|runtime|deploy",
        "scaffold, core|generator|scaffold",
        "lsp, core|lsp",
        "cli, core|runtime|deploy|generator|scaffold|lsp|cli",
        "platform, core|runtime|deploy|platform",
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

    private static JavaClass outermost(JavaClass type) {
        return type.getEnclosingClass().map(ArchitectureTest::outermost).orElse(type);
    }

    private static boolean isForwarder(JavaClass type) {
        return outermost(type.getBaseComponentType()).isAnnotatedWith(Deprecated.class);
    }

    private static boolean isInternal(JavaClass type) {
        JavaClass top = outermost(type.getBaseComponentType());
        return top.isAnnotatedWith(Internal.class) || top.getPackage().isAnnotatedWith(Internal.class);
    }

    /** All but those of the forwarders and deprecated methods, whose signatures the release fixed. */
    private static Stream<Dependency> currentDependencies() {
        return ALL.stream().filter(type -> !isForwarder(type)).flatMap(type -> {
            List<String> deprecated = type.getMethods().stream()
                    .filter(method -> method.isAnnotatedWith(Deprecated.class))
                    .map(method -> "<" + method.getFullName() + ">")
                    .toList();
            return type.getDirectDependenciesFromSelf().stream()
                    .filter(use -> deprecated.stream()
                            .noneMatch(method -> use.getDescription()
                                    .split(" (calls|has|gets|sets|references|checks) ", 2)[0]
                                    .contains(method)));
        });
    }

    /**
     * Two pairs count as one package, since built kinds name both sides: a Kind checks a Manifest, which has a Kind; and a
     * kind's generated entry calls its module, which reads the generated locals.
     */
    private static String packageOf(JavaClass type) {
        return type.getPackageName().replace("core.kind", "core.manifest").replaceFirst("\\.module$", "");
    }

    @Test
    void noPackageIsPartOfACycle() {
        Map<String, Set<String>> uses = currentDependencies()
                .filter(use -> !packageOf(use.getOriginClass()).equals(packageOf(use.getTargetClass())))
                .collect(Collectors.groupingBy(
                        use -> packageOf(use.getOriginClass()),
                        Collectors.mapping(use -> packageOf(use.getTargetClass()), Collectors.toSet())));

        assertThat(uses.get("dev.plinth.cli")).contains("dev.plinth.deploy");
        assertThat(new Dag<>(uses.keySet(), uses::get).sort().cycles()).isEmpty();
    }

    @Test
    void nothingCurrentUsesAForwarder() {
        assertThat(currentDependencies()
                        .filter(use -> use.getTargetClass().getName().startsWith("dev.plinth.")
                                && isForwarder(use.getTargetClass())))
                .isEmpty();
    }

    private static String moduleOf(JavaClass type) {
        return type.getPackageName().replaceFirst("^(dev\\.plinth\\.\\w+\\.\\w+).*", "$1");
    }

    @Test
    void modulesUseNoInternalType() {
        assertThat(currentDependencies()
                        .filter(
                                use -> !use.getOriginClass()
                                        .getName()
                                        .matches(
                                                "dev\\.plinth\\.(core|runtime|generator|scaffold|testkit|deploy|lsp|cli|platform)\\..*"))
                        .filter(use -> isInternal(use.getTargetClass())
                                && !moduleOf(use.getOriginClass()).equals(moduleOf(use.getTargetClass()))))
                .isEmpty();
    }

    @Test
    void everyPublicTypeIsInternalOrInTheManualsApi() {
        String manual = Scratch.read(Run.ROOT.resolve("docs/reference/kind-api.md"));
        assertThat(ALL.stream()
                        .filter(type ->
                                type.getName().matches("dev\\.plinth\\.(core|runtime|testkit|deploy)\\.[\\w.]*"))
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                                && !isInternal(type)
                                && !isForwarder(type))
                        .map(JavaClass::getSimpleName))
                .contains("ModuleContext")
                .filteredOn(name -> !manual.contains("`" + name + "`"))
                .isEmpty();
    }

    @Test
    void deployPrintsNothing() {
        noClasses()
                .that()
                .resideInAPackage("dev.plinth.deploy..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\.Print(Stream|Writer)")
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
    void aKindUsesAnotherOnlyByItsCallAndChecksUseNoPulumi() {
        JavaClasses kinds = classesOf(MODULES.stream().filter(module -> !module.endsWith("common")));
        slices().matching("dev.plinth.(*).(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        com.tngtech.archunit.base.DescribedPredicate.alwaysTrue(),
                        com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage(
                                "..common..", "dev.plinth.core..", "dev.plinth.runtime.."))
                .ignoreDependency(
                        com.tngtech.archunit.base.DescribedPredicate.alwaysTrue(),
                        com.tngtech.archunit.base.DescribedPredicate.describe(
                                "a kind's call, outputs and messages",
                                (JavaClass type) -> type.getName()
                                        .matches(
                                                "dev\\.plinth\\.\\w+\\.\\w+\\.(?!(Main|Locals|Registration)$)[\\w$]+")))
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
        for (String layer : List.of("core", "runtime", "deploy", "lsp", "cli", "platform")) {
            assertThat(kinds).isNotEmpty().noneMatch(Scratch.readAll(Run.ROOT.resolve(layer + "/src/main"))::contains);
        }
    }
}
