package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.CrdParity;
import dev.plinth.e2e.harness.ImportedKinds;
import dev.plinth.e2e.harness.Mutations;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.ModulePath;
import dev.plinth.testkit.KindChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Kinds from {@code plinth kind import --crd}, against the real API server. */
@Tag("engine")
class ImportedCrdTest {
    private static final Path CRDS = Run.ROOT.resolve("e2e/src/test/crds");
    private static final Map<String, CrdParity> PARITY = new TreeMap<>();

    private static ImportedKinds imported;
    private static Kinds kinds;

    private final ControlPlane cluster = ControlPlane.get();

    @BeforeAll
    static void importAndInstall() throws IOException {
        Path file = CRDS.resolve("workshop.yaml");
        imported = ImportedKinds.of(file);
        kinds = new ModulePath(Run.ROOT, imported.jar().toString()).kinds();
        for (Node document : Documents.parse(Source.of("workshop.yaml", Scratch.read(file)), new Diagnostics())) {
            Object crd = Data.of(document);
            String name = Data.textAt(crd, "spec", "names", "kind");
            Kind kind = kinds.find("Kubernetes" + name).orElseThrow();
            PARITY.put(name, new CrdParity(ControlPlane.get(), crd, kind, imported.warnings()));
        }
    }

    /** No plan is recorded here, so there is none to match. */
    @TestFactory
    Stream<DynamicNode> passTheChecksOfEveryKind() {
        return PARITY.keySet().stream()
                .flatMap(name -> KindChecks.of(
                                (KindModule) kinds.find("Kubernetes" + name).orElseThrow())
                        .in(imported.root() + "/modules/kubernetes/" + name.toLowerCase(Locale.ROOT))
                        .withImportedRules()
                        .all())
                .filter(check -> !check.getDisplayName().equals("plan matches"));
    }

    @Test
    void refusesNothingThatTheServerAcceptsAndHasListedWhatOnlyThatRefuses() {
        Mutations mutations = new Mutations(19);
        for (Object object : Data.listAt(Data.parse("objects.yaml", Scratch.read(CRDS.resolve("objects.yaml"))))) {
            assertThat(PARITY.get(Data.textAt(object, "kind"))
                            .compare(object, mutations, Integer.getInteger("mutations", 200)))
                    .as("the API server accepts %s", object)
                    .isTrue();
        }
        PARITY.values().forEach(parity -> {
            assertThat(parity.faults).isEmpty();
            assertThat(parity.counts.get("both accept")).isGreaterThan(30);
            assertThat(parity.counts.get("both refuse")).isGreaterThan(30);
            assertThat(parity.counts.get("only the API server refuses")).isPositive();
        });
    }

    @Test
    void adoptsAnObjectEditsItAndGuardsItsImmutableField() {
        String kiln = "/apis/workshop.example.org/v1/namespaces/default/kilns/old.kiln";
        cluster.change("POST", kiln.replace("/old.kiln", ""), """
                {apiVersion: workshop.example.org/v1, kind: Kiln, metadata: {name: old.kiln},
                 spec: {serial: AB-1234@f, label: old, shelves: [], burner: {}, namespace: yard}}
                """);
        List<String> uids = cluster.uids(kiln);
        Workspace shop = new Workspace()
                .write(
                        "kiln.yaml",
                        Workspace.manifest(
                                "KubernetesKiln",
                                "kiln, adopt: default/old.kiln",
                                "namespace: default, objectName: old.kiln, ownNamespace: yard, serial: AB-1234@f, label: new, burner: {jets: 0}"));
        shop.use(cluster);
        shop.environment().put(ModulePath.VARIABLE, imported.jar().toString());

        shop.plinth("up . --yes").succeeded();

        assertThat(cluster.uids(kiln)).isEqualTo(uids);
        assertThat(cluster.read(kiln).get("spec")).isEqualTo(Data.parse("spec.yaml", """
                {serial: AB-1234@f, label: new, namespace: yard, fuel: gas, shelves: [], peaks: [600, 900], cone: 6, note: ok,
                 burner: {jets: 0, pilot: true}}
                """));
        assertThat(shop.edit("kiln.yaml", "AB-1234", "CD-1234")
                        .plinth("up . --yes")
                        .failed()
                        .output())
                .contains("spec.serial", "the CRD makes the field immutable");
    }
}
