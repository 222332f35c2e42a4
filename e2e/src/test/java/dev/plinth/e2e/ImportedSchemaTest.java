package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.ImportedKinds;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.ModulePath;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A kind from {@code plinth kind import --schema}, through a real provider. tools/check-authoring covers the sandbox. */
@Tag("engine")
class ImportedSchemaTest {
    private static final String SCHEMA = """
            name: kubernetes
            version: 4.25.0
            config: {variables: {namespace: {type: string}}}
            resources:
              kubernetes:core/v1:Secret:
                inputProperties:
                  apiVersion: {type: string, const: v1}
                  kind: {type: string, const: Secret}
                  metadata: {$ref: "#/types/kubernetes:meta/v1:ObjectMeta"}
                  stringData: {type: object, secret: true}
                  immutable: {type: boolean}
                properties:
                  immutable: {type: boolean}
                  type: {type: string}
                  data: {type: object, secret: true}
                  neverGiven: {type: array, items: {type: string}}
            types:
              kubernetes:meta/v1:ObjectMeta:
                properties: {name: {type: string, replaceOnChanges: true}, namespace: {type: string}}
            """;

    @Test
    void deploysKeepsItsSecretAndExportsWhatTheProviderGives() throws IOException {
        Path schema = Scratch.folder().resolve("schema.yaml");
        Scratch.write(schema, SCHEMA);
        ControlPlane cluster = ControlPlane.get();
        Workspace shop = new Workspace()
                .write(
                        "login.yaml",
                        Workspace.manifest(
                                "KubernetesCoreV1Secret",
                                "login",
                                "metadata: {name: imported-login, namespace: default}, stringData: {pin: marker-5512}"));
        shop.use(cluster);
        shop.environment()
                .put(ModulePath.VARIABLE, ImportedKinds.ofSchema(schema).jar().toString());

        shop.plinth("up . --yes").succeeded();

        String encoded = base64("marker-5512");
        assertThat(Data.textAt(cluster.read("/api/v1/namespaces/default/secrets/imported-login"), "data", "pin"))
                .isEqualTo(encoded);
        assertThat(shop.plinth("outputs .").succeeded().out())
                .contains("id: default/imported-login", "type: Opaque", "data: \"[secret]\"")
                .doesNotContain("marker-5512", encoded, "plinth:null");
    }
}
