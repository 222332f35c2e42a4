package dev.plinth.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.sandbox.Simulation;
import dev.plinth.testkit.Lamp.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that each check passes a sound kind and fails the fault that it is there for. */
class KindChecksTest {
    private static final String HEAD = "apiVersion: plinth.dev/v1\nkind: Lamp\nmetadata: {name: desk}\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeASoundModule() throws IOException {
        write("examples/desk.yaml", HEAD + "spec: {colour: white}");
        write("src/test/invalid/hot.yaml", HEAD + "spec: {colour: red, watts: 77}");
        assertThat(failures(new KindChecks(new Lamp(Fault.NONE), folder, true))).isEmpty();
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    private KindChecks checks(Fault fault) {
        return new KindChecks(new Lamp(fault), folder, false);
    }

    private static List<String> failures(KindChecks checks) {
        return checks.all().flatMap(node -> failures("", node)).toList();
    }

    private static Stream<String> failures(String above, DynamicNode node) {
        if (node instanceof DynamicContainer container) {
            return container.getChildren().flatMap(child -> failures(node.getDisplayName() + ": ", child));
        }
        Throwable failure =
                org.assertj.core.api.Assertions.catchThrowable(((DynamicTest) node).getExecutable()::execute);
        return failure instanceof AssertionError
                ? Stream.of(above + node.getDisplayName())
                : Stream.ofNullable(failure).map(Throwable::toString);
    }

    @Test
    void aSoundKindPasses() {
        assertThat(failures(checks(Fault.NONE))).isEmpty();
    }

    @Test
    void anIgnoredFieldFailsUnlessItIsExempt() {
        assertThat(failures(checks(Fault.IGNORES_A_FIELD))).containsExactly("field has an effect: spec.watts");
        assertThat(failures(checks(Fault.IGNORES_A_FIELD_IN_A_LIST)))
                .containsExactly("field has an effect: spec.bulbs.dimmable");
        assertThat(failures(checks(Fault.IGNORES_A_FIELD).exempt("spec.watts", "it is read later")))
                .isEmpty();
    }

    @Test
    void anExemptionNeedsARealFieldAndAReason() {
        assertThatThrownBy(() -> checks(Fault.NONE).exempt("spec.wats", "why"))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> checks(Fault.NONE).exempt("spec.watts", " "))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aLeakedSecretFails() {
        assertThat(failures(checks(Fault.LEAKS_ITS_SECRET))).contains("secret stays masked: spec.pin");
    }

    @Test
    void aGivenSecretOfSeveralLinesIsFoundOnlyWhereItLeaks() {
        String text = "first\nthe second line of it";

        assertThat(failures(checks(Fault.NONE).withSecret("spec.pin", text))).isEmpty();
        assertThat(failures(checks(Fault.LEAKS_ITS_SECRET).withSecret("spec.pin", text)))
                .contains("secret stays masked: spec.pin");
    }

    @Test
    void aHardCodedNameFails() {
        assertThat(failures(checks(Fault.HARD_CODES_A_NAME)))
                .containsExactly("runs twice in one program: " + folder.resolve("examples/desk.yaml"));
    }

    @Test
    void aChangedPlanFails() throws IOException {
        write("examples/desk.yaml", HEAD + "spec: {colour: green}");
        assertThat(failures(checks(Fault.NONE))).singleElement().asString().startsWith("plan matches");
    }

    @Test
    void anInvalidOrMissingExampleFails() throws IOException {
        write("examples/desk.yaml", HEAD + "spec: {}");
        assertThat(failures(checks(Fault.NONE))).anyMatch(failure -> failure.startsWith("example is valid"));
        Files.delete(folder.resolve("examples/desk.yaml"));
        assertThat(failures(checks(Fault.NONE))).contains("has an example");
    }

    @Test
    void aRuleThatNothingBreaksFails() throws IOException {
        write("src/test/invalid/hot.yaml", HEAD + "spec: {colour: red, watts: 101}");
        assertThat(failures(checks(Fault.NONE)))
                .containsExactly(
                        "errors match: " + folder.resolve("src/test/invalid/hot.yaml"),
                        "rule can fail: fixture.LampSpec: too_hot");
    }

    @Test
    void anImportedRuleThatNothingBreaksIsSkipped() throws IOException {
        Files.delete(folder.resolve("src/test/invalid/hot.yaml"));
        assertThat(failures(checks(Fault.NONE).withImportedRules()))
                .singleElement()
                .asString()
                .contains("TestAbortedException", "fixture.LampSpec: too_hot");
    }

    @Test
    void aFieldThatReplacesAResourceNeedsAMark() {
        Simulation lamps = new Simulation() {
            @Override
            public String pulumiPackage() {
                return "lamps";
            }

            @Override
            public List<String> replacing(String type, Map<String, Object> before, Map<String, Object> after) {
                return Simulation.changed(before, after, "colour", "watts");
            }
        };
        MarkCheck check = new MarkCheck(List.of(lamps), new Providers(List.of()));
        List<Example> examples = List.of(new Example(new Lamp(Fault.NONE), folder.resolve("examples/desk.yaml")));
        assertThat(Slot.in("spec", new Lamp(Fault.NONE).spec().getDescriptorForType()))
                .filteredOn(slot ->
                        org.assertj.core.api.Assertions.catchThrowable(() -> check.check(slot, examples)) != null)
                .extracting(Slot::path)
                .containsExactly("spec.watts");
    }
}
