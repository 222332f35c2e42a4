package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.Context;
import com.pulumi.core.internal.Internal;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import com.pulumi.test.TestResult;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.References;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A Vault is made of two Safes, and a plain program calls a Safe too. The sources are in src/test/specs/calls. */
class CallsTest {
    private static final Path SOURCES = Path.of("src/test/specs/calls");
    private static KindModule vault;

    private final Diagnostics problems = new Diagnostics();
    private final Map<String, Map<String, Object>> registered = new ConcurrentHashMap<>();

    @BeforeAll
    static void build(@TempDir Path root) throws IOException, ReflectiveOperationException {
        ScratchProject project = ScratchProject.in(root);
        for (String kind : List.of("safe", "vault")) {
            project.write("proto/acme/bank/v1/" + kind + ".proto", source(kind + ".proto"));
            project.write(
                    "modules/bank/%s/src/main/java/acme/bank/%s/module/Resources.java".formatted(kind, kind),
                    source(kind + ".java.txt"));
        }
        project.write("modules/bank/vault/src/main/java/Plain.java", source("plain.java.txt"));
        assertThat(project.generate().getError()).isEmpty();
        assertThat(project.compile("modules/bank")).isEmpty();
        vault = project.load("acme.bank.vault");
    }

    private static String source(String name) throws IOException {
        return Files.readString(SOURCES.resolve(name));
    }

    @AfterEach
    void forgetTheDeployment() {
        PulumiTest.cleanup();
    }

    private Manifest manifest(String spec) {
        String text = "apiVersion: plinth.dev/v1\nkind: Vault\nmetadata: {name: city, labels: {team: a}}\nspec:\n";
        List<Manifest> manifests = new ProjectLoader(new Kinds(List.of(vault)), Map.of(), problems)
                .load(Source.of("vault.yaml", text + spec.indent(2)))
                .graph()
                .asGiven();
        assertThat(report()).isEmpty();
        return manifests.get(0);
    }

    private String report() {
        return TextReport.plain(problems.sorted());
    }

    private Plan plan(Manifest manifest) {
        return Planner.plan(manifest, problems).orElseThrow(() -> new AssertionError(report()));
    }

    private static String inputs(Plan plan, String name) {
        return Json.compact(plan.resource(name).inputs());
    }

    @Test
    void aKindMadeOfOthersPlansAndKeepsItsSecretsHidden() {
        Plan plan = plan(manifest("outer: {code: hush-hush, room: cellar, bolts: 0}"));

        assertThat(plan.resources())
                .extracting(Plan.Resource::name)
                .containsExactlyInAnyOrder("outer-bank", "outer-safe", "inner-bank", "inner-safe");
        assertThat(inputs(plan, "outer-safe"))
                .isEqualTo("{\"bolts\":0,\"code\":\"[secret]\",\"name\":\"city-outer\",\"notes\":{},"
                        + "\"room\":\"cellar\",\"team\":\"a\"}");
        assertThat(inputs(plan, "inner-safe"))
                .isEqualTo(
                        "{\"bolts\":3,\"code\":\"[secret]\",\"name\":\"city-inner\","
                                + "\"notes\":{\"beside\":\"[unknown]\",\"copy\":\"[secret]\"},\"room\":\"[unknown]\",\"team\":\"a\"}");
        assertThat(PropertyChanges.revealed(plan.resource("inner-safe").input("code")))
                .isEqualTo("key-of-hush-hush");
        assertThat(Json.compact(plan.toData())).doesNotContain("hush");
    }

    @Test
    void aReferenceAndASecretFromAnExpressionAreHandedDown() {
        Manifest manifest = manifest("""
                outer:
                  room: {valueFrom: {kind: Vault, name: other, fieldPath: status.outputs.id}}
                  code: {$expr: "x-${Vault.other.key}"}
                """);
        assertThat(plan(manifest).resource("outer-safe").input("room")).isEqualTo(Plan.UNKNOWN);

        References known = new References(manifest.links().stream()
                .collect(Collectors.toMap(
                        link -> link,
                        (Link link) -> new Resolved(
                                Optional.of(link.isInExpression() ? "hush-hush" : "attic"), link.isInExpression()))));
        ModuleInput input = new ModuleInput(manifest, Secrets.unread(manifest), known, "").completed(problems);
        Plan plan = Planner.plan(input, program -> program.runAlone(input), problems)
                .orElseThrow(() -> new AssertionError(report()));
        assertThat(plan.resource("outer-safe").input("room")).isEqualTo("attic");
        assertThat(PropertyChanges.revealed(plan.resource("outer-safe").input("code")))
                .isEqualTo("x-hush-hush");
        assertThat(Json.compact(plan.toData())).doesNotContain("hush");
    }

    @Test
    void aPlainValueThatWaitsIsUnknownInThePlan() {
        Plan plan = plan(manifest("outer: {code: hush-hush, room: a, bolts: {$expr: \"${size(Vault.other.id)}\"}}"));
        assertThat(plan.resource("outer-safe").input("bolts")).isEqualTo(Plan.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cellar  | bolts     | 4:1  | the call 'inner' of Safe is refused: bolts must be less than or equal to 9 (spec.bolts)
            cellar  | output    | 4:1  | bolts takes neither an Output nor a secret
            cellar  | reference | 4:1  | this valueFrom is not one of the calling manifest's (spec.room)
            cellar  | role      | 2:7  | the call 'outer' of Safe needs a role of its own
            flooded | none      | 5:34 | in the call 'outer' of Safe, no safe with [secret] can stand there
            """)
    void aFailureIsOneErrorAtTheCallersManifest(String room, String fault, String position, String message) {
        Manifest manifest = manifest("outer: {code: hush-hush, room: %s}\nfault: %s".formatted(room, fault));
        assertThat(Planner.plan(manifest, problems)).isEmpty();
        assertThat(problems.sorted()).hasSize(1);
        assertThat(report())
                .contains("vault.yaml:" + position + ": error[module-failed]", message)
                .doesNotContain("hush", "\tat ");
    }

    @SuppressWarnings("unchecked") // It is compiled by this test.
    private TestResult runPlain(int bolts) throws ReflectiveOperationException {
        BiConsumer<Context, Integer> program = (BiConsumer<Context, Integer>) vault.getClass()
                .getClassLoader()
                .loadClass("Plain")
                .getConstructor()
                .newInstance();
        return PulumiTest.withMocks(args -> {
                    registered.put(args.name, args.inputs);
                    return CompletableFuture.completedFuture(
                            Mocks.ResourceResult.of(Optional.of(args.name + "-id"), Map.of()));
                })
                .runTest(context -> program.accept(context, bolts));
    }

    @Test
    void aPlainProgramCallsAKindUnderTheSdksOwnRunner() throws ReflectiveOperationException {
        TestResult result = runPlain(5).throwOnError();
        assertThat(registered).containsKeys("home-own", "home-safe", "city-outer-safe", "city-inner-safe");
        assertThat(registered.get("home-safe"))
                .containsEntry("bolts", 5.0)
                .containsEntry("name", "home")
                .containsEntry("room", "home-own-id");
        assertThat(PulumiTest.extractValue(result.output("key"))).isEqualTo("key-of-hush-hush");
        assertThat(Internal.of(result.output("key")).isSecret().join()).isTrue();
    }

    @Test
    void aPlainProgramGetsARefusalWithNoStackTrace() throws ReflectiveOperationException {
        TestResult result = runPlain(10);
        assertThat(result.exitCode()).isNotZero();
        assertThat(String.join("\n", result.errors()))
                .contains("the call 'home' of Safe is refused: bolts must be less than or equal to 9")
                .doesNotContain("\tat ");
    }
}
