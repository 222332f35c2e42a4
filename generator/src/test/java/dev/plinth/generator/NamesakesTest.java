package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plinth and two companies each have a Store. */
class NamesakesTest {
    private static final String STORE = """
            // A store.
            message StoreSpec { option (plinth.v1.kind) = {};
              string %1$s = 1; // A setting.
            }
            // Its outputs.
            message StoreOutputs { string %1$s_id = 1; // Its id.
            }
            """;
    private static final String USER = """
            // It uses a store.
            message %1$sSpec { option (plinth.v1.kind) = {needs: {kind: "%2$s"}};
              plinth.v1.StringOrRef store = 1 [(plinth.v1.field).refers_to = {kind: "%2$s", output: "%3$s_id"}]; // It.
            }
            // Its outputs.
            message %1$sOutputs {}
            """;

    @TempDir
    static Path root;

    private static final List<Kind> BUILT_IN = new ArrayList<>();
    private static final List<Kind> WITH_ACME = new ArrayList<>();
    private static final List<Kind> WITH_BOTH = new ArrayList<>();

    @BeforeAll
    static void buildThreeOwners() throws IOException, ReflectiveOperationException {
        ScratchProject plinth = ScratchProject.in(root.resolve("plinth"));
        ScratchProject acme = ScratchProject.in(root.resolve("acme"));
        ScratchProject other = ScratchProject.in(root.resolve("other"));
        // A company's generator sees the release's protos.
        for (ScratchProject project : List.of(plinth, acme, other)) {
            project.writeProto("plinth.toys.v1", "store", STORE.formatted("engine"));
            project.writeProto("plinth.toys.v1", "shop", USER.formatted("Shop", "Store", "engine"));
        }
        acme.writeProto("com.acme.toys.v1", "store", STORE.formatted("team"));
        acme.writeProto("com.acme.toys.v1", "app", USER.formatted("App", "Store", "team"));
        acme.writeProto("com.acme.toys.v1", "site", USER.formatted("Site", "plinth.Store", "engine"));
        other.writeProto("globex.toys.v1", "store", STORE.formatted("colour"));
        plinth.build("plinth");
        acme.build("com.acme");
        other.build("globex");
        BUILT_IN.addAll(List.of(plinth.load("dev.plinth.toys.store"), plinth.load("dev.plinth.toys.shop")));
        WITH_ACME.addAll(BUILT_IN);
        for (String name : List.of("store", "app", "site")) {
            WITH_ACME.add(acme.load("com.acme.toys." + name));
        }
        WITH_BOTH.addAll(WITH_ACME);
        WITH_BOTH.add(other.load("globex.toys.store"));
    }

    private static final String STORES =
            Manifests.of("Store", "ours", "team: a") + Manifests.of("plinth.Store", "theirs", "engine: b");

    private static Manifests load(String manifests) throws IOException {
        return Manifests.load(root, WITH_ACME, manifests, "");
    }

    private static List<String> neededBy(Manifests loaded, String name) {
        return loaded.graph().needsOf(loaded.named(name)).stream()
                .map(Manifest::name)
                .toList();
    }

    @Test
    void theCompanyKeepsTheBareNameInManifestsAndEnvironments() throws IOException {
        Manifests loaded = Manifests.load(
                root,
                WITH_ACME,
                Manifests.of("Store", "ours", "") + Manifests.of("plinth.Store", "theirs", ""),
                "modules: {store: {default: {team: a}}, plinth.Store: {default: {engine: b}}}");

        assertThat(loaded.named("ours").toData())
                .containsEntry("kind", "Store")
                .containsEntry("spec", Map.of("team", "a"));
        assertThat(loaded.named("theirs").toData())
                .containsEntry("kind", "plinth.Store")
                .containsEntry("spec", Map.of("engine", "b"));
    }

    @Test
    void everySpellingOfAnOwnerFindsItsKind() {
        Kinds kinds = new Kinds(WITH_BOTH);

        assertThat(List.of("com.acme.Store", "com_acme_store", "ComAcmeStore", "plinth_store", "globex.store"))
                .map(name -> kinds.findModule(name).orElseThrow().owner())
                .containsExactly("com.acme", "com.acme", "com.acme", "plinth", "globex");
        assertThat(kinds.findModule("store")).isEmpty();
        assertThat(kinds.all())
                .allSatisfy(kind ->
                        assertThat(kinds.findModule(kinds.moduleNameOf(kind))).contains(kind));
    }

    @Test
    void aProtoMeansItsOwnOwnersKind() throws IOException {
        Manifests loaded = load(STORES
                + Manifests.of("Shop", "shop", "")
                + Manifests.of("App", "app", "")
                + Manifests.of("Site", "site", "store: {valueFrom: {name: theirs}}"));

        assertThat(neededBy(loaded, "shop")).containsExactly("theirs");
        assertThat(neededBy(loaded, "app")).containsExactly("ours");
        assertThat(neededBy(loaded, "site")).containsExactly("theirs");
        assertThat(load(STORES + Manifests.of("Shop", "shop", "store: {valueFrom: {name: ours}}"))
                        .report())
                .contains("a.yaml:15:34: error[reference]: this reads a plinth.Store, but 'ours' is a com.acme.Store");
    }

    @Test
    void referencesAndExpressionsReachBoth() throws IOException {
        Manifests loaded = load(STORES
                + Manifests.of("Store", "a", "team: {$expr: '${Store.ours.team_id}${PlinthStore.theirs.engine_id}'}")
                + Manifests.of(
                        "Store",
                        "b, dependsOn: [plinth.Store/theirs]",
                        "team: {valueFrom: {kind: Store, name: ours, fieldPath: team_id}}")
                + Manifests.of("Shop", "c", "store: {valueFrom: {kind: plinth.Store, name: theirs}}"));

        assertThat(neededBy(loaded, "a")).containsExactlyInAnyOrder("ours", "theirs");
        assertThat(neededBy(loaded, "b")).containsExactlyInAnyOrder("ours", "theirs");
        assertThat(neededBy(loaded, "c")).containsExactly("theirs");
    }

    @Test
    void aManifestThatIsMeantForTheOtherGetsAHint() throws IOException {
        assertThat(load(Manifests.of("Store", "s", "engine: b")).report())
                .contains("a.yaml:3:7: warning[wrong-kind]", "write 'kind: plinth.Store'");
    }

    @Test
    void betweenTwoCompaniesOnlyWhatIsAmbiguousFails() throws IOException {
        Manifests loaded = Manifests.load(
                root,
                WITH_BOTH,
                Manifests.of("Store", "s", "")
                        + Manifests.of("globex.Store", "t", "colour: red")
                        + Manifests.of("Shop", "u", ""),
                "");

        assertThat(loaded.problems().sorted()).hasSize(1);
        assertThat(loaded.report())
                .contains(
                        "a.yaml:3:7: error[unknown-kind]: ambiguous kind 'Store'",
                        "com.acme.Store or globex.Store or plinth.Store");
        assertThat(loaded.graph().asGiven()).extracting(Manifest::name).containsExactly("t", "u");
    }

    @Test
    void neitherTakesTheOthersStack() throws IOException {
        Manifests ours = load(Manifests.of("Store", "s", "team: a"));
        Manifests theirs = load(Manifests.of("plinth.Store", "s", "engine: b"));

        assertThat(theirs.changesFrom(ours, "s")).containsExactly("kind guarded");
        assertThat(theirs.changesFrom(ours.stored("s"), "s")).containsExactly("kind guarded");
        assertThat(ours.changesFrom(ours.stored("s"), "s")).isEmpty();
        assertThat(theirs.changesFrom(
                        Manifests.load(root, BUILT_IN, Manifests.of("Store", "s", "engine: b"), "")
                                .stored("s"),
                        "s"))
                .isEmpty();
        assertThat(load(Manifests.of("Store", "s", "") + Manifests.of("plinth.Store", "s", ""))
                        .report())
                .contains("both would deploy to the same stack");
    }
}
