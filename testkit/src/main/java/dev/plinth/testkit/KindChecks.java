package dev.plinth.testkit;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.sandbox.PackageSimulation;
import dev.plinth.runtime.sandbox.Simulation;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicNode;

/**
 * The checks that every kind must pass, as JUnit tests. They read the module's folder: {@code examples/*.yaml}, their
 * plans in {@code src/test/plans}, and {@code src/test/invalid/*.yaml}, each beside its expected {@code .errors}.
 */
public final class KindChecks {
    private final KindModule kind;
    private final Path folder;
    private final boolean rewrite;
    private final Map<String, String> exemptions = new TreeMap<>();
    private final Map<String, String> secrets = new TreeMap<>();
    private boolean sharedRules;
    private boolean importedRules;
    private @Nullable List<Example> examples;

    KindChecks(KindModule kind, Path folder, boolean rewrite) {
        this.kind = kind;
        this.folder = folder;
        this.rewrite = rewrite;
    }

    /** For the module in the working directory, which is where Maven runs its tests. */
    public static KindChecks of(KindModule kind) {
        return new KindChecks(kind, Path.of(""), Boolean.getBoolean("plinth.golden"));
    }

    /** For a module in another folder than the working directory, as in a folder of kinds. Call it first. */
    public KindChecks in(String moduleFolder) {
        return new KindChecks(kind, Path.of(moduleFolder), rewrite);
    }

    /** Lets a field, such as {@code spec.pools.size}, change nothing in a plan. */
    public KindChecks exempt(String path, String reason) {
        if (reason.isBlank()
                || specSlots().stream().noneMatch(slot -> slot.path().equals(path))) {
            throw new IllegalArgumentException("an exemption needs a field of the spec and a reason: " + path);
        }
        exemptions.put(path, reason);
        return this;
    }

    /** Gives a secret field that takes only one format, such as a key in PEM, a valid text to try in place of the marker. */
    public KindChecks withSecret(String path, String text) {
        if (text.isBlank()
                || secretSlots().stream().noneMatch(slot -> slot.path().equals(path))) {
            throw new IllegalArgumentException("withSecret needs a secret field and a text: " + path);
        }
        secrets.put(path, text);
        return this;
    }

    /** Also wants a failing case for the rules of imported messages. One kind of each provider should. */
    public KindChecks withSharedRules() {
        sharedRules = true;
        return this;
    }

    /**
     * Says that the rules are another's, such as a CRD's, which has tested them. One that the kit cannot break is then
     * reported as skipped, not as failed.
     */
    public KindChecks withImportedRules() {
        importedRules = true;
        return this;
    }

    public Stream<DynamicNode> all() {
        List<Path> exampleFiles = files("examples");
        List<Path> invalidFiles = files("src/test/invalid");
        Collection<PackageSimulation> packages = PackageSimulation.in(
                        Thread.currentThread().getContextClassLoader(), List.of(kind.provider()))
                .values();
        List<Simulation> simulations = List.copyOf(packages);
        MarkCheck marks = new MarkCheck(simulations, Providers.onClassPath());
        EffectCheck effects = new EffectCheck(simulations);
        RuleCheck rules = new RuleCheck(kind.spec().getDescriptorForType());
        List<Trial> invalid =
                invalidFiles.stream().map(file -> Trial.of(kind, file)).toList();
        return Stream.of(
                dynamicTest(
                        "has an example",
                        () -> assertThat(exampleFiles).as("examples/*.yaml").isNotEmpty()),
                each("example is valid", exampleFiles, this::checkExample),
                each(
                        "later version's example is valid",
                        kind.laterVersions().stream().map(LaterVersion::name).toList(),
                        this::checkLaterVersion),
                each("plan matches", exampleFiles, this::checkPlan),
                each("plan fits the provider's schema", exampleFiles, file -> checkSchema(file, packages)),
                each("runs twice in one program", exampleFiles, this::checkTwice),
                each("errors match", invalidFiles, this::checkErrors),
                each(
                        "rule can fail",
                        rules.rules().stream().filter(this::isOurs).toList(),
                        rule -> checkRule(rules, rule, invalid)),
                each(
                        "secret stays masked",
                        secretSlots(),
                        slot -> SecretCheck.check(slot, examples(), secrets.getOrDefault(slot.path(), Example.MARKER))),
                each("field has an effect", plannedSlots(), slot -> effects.check(slot, examples())),
                each("replacing field has a mark", plannedSlots(), slot -> marks.check(slot, examples())));
    }

    private boolean isOurs(RuleCheck.Declared rule) {
        return sharedRules || rule.holder().getFile().equals(kind.outputs().getFile());
    }

    /** A kind or a required field may be deprecated, and then no example can avoid that warning. */
    private void checkExample(Path example) {
        assertThat(TextReport.plain(Trial.of(kind, example).problems().stream()
                        .filter(problem -> !problem.code().equals(Code.DEPRECATED.toString()))
                        .toList()))
                .as("the problems of %s", example)
                .isEmpty();
    }

    private void checkLaterVersion(String name) {
        Trial trial = Trial.of(
                kind,
                KindFile.EXAMPLE.read(
                        kind,
                        kind.laterVersions().stream()
                                .filter(later -> later.name().equals(name))
                                .findFirst()));
        assertThat(trial.isValid())
                .as("what `plinth example %s@%s` prints is refused:\n%s", kind.name(), name, trial.report())
                .isTrue();
    }

    private void checkRule(RuleCheck rules, RuleCheck.Declared rule, List<Trial> invalid) {
        // Outside the try, since an example that is not valid is a failure in any case.
        List<Example> starts = examples();
        try {
            rules.check(rule, invalid, starts);
        } catch (AssertionError unbroken) {
            if (!importedRules) {
                throw unbroken;
            }
            Assumptions.abort("nothing was found that breaks the imported rule " + rule);
        }
    }

    private void checkPlan(Path example) {
        Golden.assertMatches(
                folder.resolve("src/test/plans/" + stem(example) + ".json"),
                Json.pretty(Trial.of(kind, example).plan().toData()),
                rewrite);
    }

    private void checkSchema(Path example, Collection<PackageSimulation> packages) {
        for (Plan.Resource resource : Trial.of(kind, example).plan().resources()) {
            packages.stream()
                    .filter(known -> resource.type().startsWith(known.pulumiPackage() + ":"))
                    .forEach(known -> assertThat(known.check(resource.type(), resource.inputs()))
                            .as("what the schema's facts refuse of %s, in the plan of %s", resource.name(), example)
                            .isEmpty());
        }
    }

    private void checkErrors(Path file) {
        Trial trial = Trial.of(kind, file);
        var unused = trial.tryPlan();
        assertThat(trial.problems()).as("the problems of %s", file).isNotEmpty();
        Golden.assertMatches(file.resolveSibling(stem(file) + ".errors"), trial.report(), rewrite);
    }

    private void checkTwice(Path example) {
        Manifest manifest = Trial.of(kind, example).manifest();
        List<ModuleInput> inputs = Stream.of("a-", "b-")
                .map(prefix -> ModuleInput.offline(manifest, prefix))
                .toList();
        Diagnostics problems = new Diagnostics();
        var unused = Planner.plan(
                inputs.get(0), program -> inputs.forEach(input -> program.run(input, null, List.of())), problems);
        assertThat(TextReport.plain(problems.sorted()))
                .as("name every resource with locals.resourceName(...)")
                .isEmpty();
    }

    private List<Slot> specSlots() {
        return Slot.in("spec", kind.spec().getDescriptorForType());
    }

    private List<Slot> secretSlots() {
        Stream<Slot> config = kind.providerConfig().stream()
                .flatMap(empty -> Slot.in("providerConfig", empty.getDescriptorForType()).stream());
        return Stream.concat(specSlots().stream(), config)
                .filter(slot -> slot.property().holds(Types::isSecret))
                .toList();
    }

    /** An object has no effect of its own, only through its fields. */
    private List<Slot> plannedSlots() {
        return specSlots().stream()
                .filter(slot -> slot.property().object().isEmpty())
                .filter(slot -> slot.steps().stream()
                        .allMatch(step -> step.options().getUnplanned().isEmpty()))
                .filter(slot ->
                        exemptions.keySet().stream().noneMatch(path -> (slot.path() + ".").startsWith(path + ".")))
                .toList();
    }

    private List<Example> examples() {
        if (examples == null) {
            examples = files("examples").stream()
                    .map(file -> new Example(kind, file))
                    .toList();
        }
        return examples;
    }

    private List<Path> files(String subfolder) {
        String[] names = requireNonNullElse(folder.resolve(subfolder).toFile().list(), new String[0]);
        return Stream.of(names)
                .filter(name -> name.endsWith(".yaml"))
                .sorted()
                .map(folder.resolve(subfolder)::resolve)
                .toList();
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.yaml$", "");
    }

    private static <T> DynamicNode each(String check, Collection<T> subjects, Consumer<T> body) {
        return dynamicContainer(
                check, subjects.stream().map(subject -> dynamicTest(subject.toString(), () -> body.accept(subject))));
    }
}
