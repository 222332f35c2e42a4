package dev.plinth.runtime.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.outputs.Exported;
import dev.plinth.runtime.plan.Plan;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A package that is known from the schemas and services on a class path. */
class PackageSimulationTest {
    private static final String NAME = "post-office";
    private static final String BOX = "post-office:index:Box";
    private static final String VAN = "post-office:index:Van";
    private static final String PROVIDER = "pulumi:providers:post-office";
    private static final Path SCHEMA = Path.of("src/test/resources/sandbox/post-office.json");

    @TempDir
    Path folder;

    private final List<URL> classPath = new ArrayList<>();
    private PackageSimulation simulation;

    @BeforeEach
    void keepTheSchema() throws IOException {
        addModule(KeptSchemas.INDEX, "kept.json\n", "kept.json", Files.readString(SCHEMA));
        simulation = load().get(NAME);
    }

    @Test
    void servesThePackageUnderItsOwnNameAndVersion() throws IOException {
        addModule("com/pulumi/stampshop/plugin.json", "{\"name\": \"stamp-shop\", \"version\": \"7.0.0\"}");

        assertThat(load("postoffice", "stampshop", "bare").values())
                .extracting(found -> found.pulumiPackage() + " " + found.pluginVersion())
                .containsExactly("bare ", "post-office 2.1.0", "stamp-shop 7.0.0");
    }

    @Test
    void mergesTwoSchemasAtOnePathAndTheLaterWins() throws IOException {
        addModule(KeptSchemas.INDEX, "kept.json", "kept.json", """
                {"name": "post-office", "version": "2.2.0",
                 "resources": {"post-office:index:Van": {"requiredInputs": ["seats"]}},
                 "types": {"post-office:index:Size": {"type": "string", "enum": [{"value": "huge"}]}}}""");
        PackageSimulation merged = load().get(NAME);

        assertThat(merged.pluginVersion()).isEqualTo("2.2.0");
        assertThat(merged.check(VAN, Map.of())).containsOnlyKeys("seats");
        assertThat(merged.check(BOX, data("{town: a, size: small}"))).containsOnly(entry("size", "must be \"huge\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {town: a, size: large, paint: 3, note: null, extra: text, model: wall} | {}
            {town: a, paint: small, routes: [{hour: 1, next: {hour: 2}}]}          | {}
            {}                                           | {town=is required}
            {town: 1, colour: red}                       | {colour=is not an input, town=must be of type string}
            {town: a, size: tiny}                        | {size=must be one of "small", "large"}
            {town: a, model: pillar}                     | {model=must be "wall"}
            {town: a, paint: red}                        | {paint=must be of type integer, or must be one of "small", "large"}
            {town: a, routes: [{hour: 1, next: {}}]}     | {routes[].next.hour=is required}
            {town: a, byDay: {monday: {hour: 1.5}}}      | {byDay.monday.hour=must be of type integer}
            """)
    void checksInputs(String inputs, String failures) {
        assertThat(simulation.check(BOX, data(inputs))).hasToString(failures);
    }

    @Test
    void aSimulatedIdComesBackAsANumberWhereTheSchemaHasOne() {
        Map<String, Object> outputs =
                simulation.outputs(BOX, "sandbox-1", data("{town: a, routes: [{hour: sandbox-2}]}"));

        assertThat(Data.at(outputs, "routes", 0, "hour")).isInstanceOf(Long.class);
    }

    @Test
    void checksASecretButNotAnUnknownValue() {
        assertThat(simulation.check(BOX, Map.of("town", new Plan.Hidden(7L), "size", Plan.UNKNOWN)))
                .containsOnlyKeys("town");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {version: 2.1.0, pluginDownloadURL: here, __internal: {}} | {}
            {key: '123', retries: '3', towns: '["a"]'}                | {}
            {retries: many, region: north} | {region=is not an input, retries=must be of type integer}
            """)
    void checksTheProvidersSettingsAsTheSdkSendsThem(String settings, String failures) {
        assertThat(simulation.check(PROVIDER, data(settings))).hasToString(failures);
    }

    @Test
    void onlyAWholeSchemaRefusesATypeThatItLacks() throws IOException {
        assertThat(simulation.check(VAN, data("{seats: 2}"))).isEmpty();
        assertThat(simulation.outputs(VAN, "id", Map.of())).containsOnlyKeys(Exported.UNSIMULATED);
        assertThat(PackageSchema.read(SCHEMA).check(VAN, Map.of())).containsOnlyKeys(VAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {town: a, note: a}                      | {town: b, note: b}                      | [town]
            {label: a}                              | {label: b}                              | [label]
            {}                                      | {lock: key}                             | []
            {}                                      | {lock: code}                            | [lock]
            {routes: [{from: a, hour: 1}]}          | {routes: [{from: a, hour: 2}]}          | []
            {routes: [{from: a}]}                   | {routes: [{from: a}, {hour: 1}]}        | []
            {routes: [{from: a}]}                   | {routes: [{from: a}, {from: b}]}        | [routes.from]
            {routes: [{next: {next: {from: a}}}]}   | {routes: [{next: {next: {from: b}}}]}   | [routes.next.next.from]
            {byDay: {monday: {from: a}}}            | {byDay: {monday: {from: b}}}            | [byDay.from]
            {byDay: {monday: {from: a}}}            | {}                                      | [byDay.from]
            """)
    void replacesOnMarksAtAnyDepth(String before, String after, String replacing) {
        assertThat(simulation.replacing(BOX, data(before), data(after))).hasToString(replacing);
    }

    @Test
    void listsTheMarksOfARecursiveType() throws IOException {
        assertThat(PackageSchema.read(SCHEMA).replacing(BOX))
                .containsExactlyInAnyOrder("town", "lock", "label", "routes.from", "byDay.from");
    }

    @Test
    void makesUpWhatTheInputsDoNotGive() {
        Map<String, Object> outputs = simulation.outputs(BOX, "one", data("{town: a}"));

        assertThat(outputs)
                .containsOnlyKeys("label", "size", "lock", "address", "letters", "open", "keys", "routes")
                .contains(entry("size", "small"), entry("lock", "key"), entry("letters", 1L), entry("open", false));
        assertThat(Data.mapAt(outputs, "routes", 0)).containsOnlyKeys("hour", "driver");
        assertThat(List.of(
                        Data.textAt(outputs, "address"),
                        Data.textAt(outputs, "keys", "simulated"),
                        Data.textAt(outputs, "routes", 0, "driver")))
                .allMatch(text -> text.startsWith("simulated-"))
                .doesNotHaveDuplicates();
    }

    @Test
    void addsToAGivenObjectAndKeepsItsValues() {
        Object route = Data.at(simulation.outputs(BOX, "one", data("{routes: [{hour: 9}]}")), "routes", 0);

        assertThat(Data.mapAt(route)).containsOnlyKeys("hour", "driver").containsEntry("hour", 9L);
    }

    @Test
    void aMadeUpValueLastsAsLongAsTheResource() {
        Object address = simulation.outputs(BOX, "one", data("{town: a}")).get("address");

        assertThat(simulation.outputs(BOX, "one", data("{town: a, note: b}"))).containsEntry("address", address);
        assertThat(simulation.outputs(BOX, "two", data("{town: a}")).get("address"))
                .isNotEqualTo(address);
    }

    @Test
    void handwrittenSimulationsAreMergedOverTheSchema() throws IOException {
        addModule(
                "META-INF/services/" + Simulation.class.getName(),
                Addresses.class.getName() + "\n" + Vans.class.getName());
        PackageSimulation layered = load().get(NAME);

        assertThat(layered.pluginVersion()).isEqualTo("3.0.0");
        assertThat(layered.outputs(BOX, "one", Map.of())).contains(entry("address", "1 Main St"), entry("letters", 1L));
        assertThat(layered.outputs(VAN, "one", Map.of())).containsOnly(entry("plate", "one"));
        assertThat(layered.replacing(BOX, data("{town: a, note: a}"), data("{town: b, note: b}")))
                .containsExactly("note", "town");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            other.json | {}          | it does not exist
            kept.json  | {"name": ]  | it is not JSON at line 1 column
            kept.json  | []          | it is no package schema
            """)
    void namesASchemaThatCannotBeUsed(String listed, String text, String reason) throws IOException {
        addModule(KeptSchemas.INDEX, listed, "kept.json", text);

        assertThatThrownBy(this::load).isInstanceOf(Refusal.class).hasMessageContainingAll(listed, reason);
    }

    public static final class Addresses implements Simulation {
        @Override
        public String pulumiPackage() {
            return NAME;
        }

        @Override
        public String pluginVersion() {
            return "3.0.0";
        }

        @Override
        public Map<String, Object> outputs(String type, String id, Map<String, Object> inputs) {
            return type.equals(BOX) ? Map.of("address", "1 Main St") : Map.of();
        }

        @Override
        public List<String> replacing(String type, Map<String, Object> before, Map<String, Object> after) {
            return Simulation.changed(before, after, "note");
        }
    }

    public static final class Vans implements Simulation {
        @Override
        public String pulumiPackage() {
            return NAME;
        }

        @Override
        public Map<String, Object> outputs(String type, String id, Map<String, Object> inputs) {
            return type.equals(VAN) ? Map.of("plate", id) : Map.of();
        }
    }

    private void addModule(String... pathsAndTexts) throws IOException {
        Path module = folder.resolve("module" + classPath.size());
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            Files.createDirectories(module.resolve(pathsAndTexts[i]).getParent());
            Files.writeString(module.resolve(pathsAndTexts[i]), pathsAndTexts[i + 1]);
        }
        classPath.add(module.toUri().toURL());
    }

    private Map<String, PackageSimulation> load(String... providers) {
        return PackageSimulation.in(
                new URLClassLoader(classPath.toArray(URL[]::new), getClass().getClassLoader()), List.of(providers));
    }

    private static Map<String, Object> data(String yaml) {
        return Data.mapAt(Data.parse("inputs.yaml", yaml));
    }
}
