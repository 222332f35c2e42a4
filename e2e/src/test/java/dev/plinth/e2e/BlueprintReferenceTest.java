package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.TeamLibrary;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The commands that describe kinds, on a project's blueprints and on the documents Blueprint and Policy. */
class BlueprintReferenceTest {
    private static final String BROKEN = """
            apiVersion: plinth.dev/v1
            kind: Blueprint
            metadata: {name: broken}
            spec: {kind: Broken, inputs: {a: strnig}, manifests: {ns: {kind: KubernetesNamespace}}}
            """;

    private final Workspace project = TeamLibrary.projectWithBoth();

    private Schema schema(String arguments) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(project.plinth(arguments).succeeded().out());
    }

    @Test
    void aBlueprintIsExplainedBesideABrokenOne() {
        project.write("broken.yaml", BROKEN);

        Run kinds = project.plinth("kinds").succeeded();
        assertThat(kinds.out())
                .containsPattern("Team +team +Blueprint. A team's namespaces.\n")
                .doesNotContain("Broken");
        assertThat(kinds.err()).contains("broken.yaml:4:");
        assertThat(project.plinth("explain Team").succeeded().output())
                .contains("owner <text>", "Who answers for it.", "blueprints/team.yaml:5:", "tmp <KubernetesNamespace>")
                .contains("- when inputs.scratch")
                .doesNotContain("broken.yaml");
        assertThat(project.plinth("explain Team.outputs").succeeded().out()).contains("Where it works.");
        assertThat(project.plinth("explain Team.metadata.protect").succeeded().out())
                .contains("refuse to delete");
        assertThat(project.plinth("example KubernetesNamespace").succeeded().err())
                .isEmpty();
        assertThat(project.plinth("explain Broken.a").failed().err()).contains("has errors", "broken.yaml:4:");
    }

    @Test
    void examplesPassTheReaderAndTheSchemas() {
        String blueprint = project.plinth("example Blueprint").succeeded().out();
        String policy = project.plinth("example Policy").succeeded().out();
        Run instance =
                project.write("b.yaml", blueprint).plinth("example TeamSpace").succeeded();
        project.write("i.yaml", instance.out());

        assertThat(instance.err()).isEmpty();
        assertThat(Loaded.at(project.folder()).report()).isEmpty();
        new Workspace().write("p.yaml", policy).plinth("policy test --strict .").succeeded();
        assertThat(Loaded.at(Scratch.write(Scratch.folder().resolve("p.yaml"), policy + Workspace.vpc("a", List.of())))
                        .report())
                .isEmpty();
        Schema all = schema("schema");
        for (String document : List.of(blueprint, policy, instance.out(), TeamLibrary.BLUEPRINT)) {
            assertThat(all.validate(document, InputFormat.YAML)).as(document).isEmpty();
        }
        assertThat(all.validate(blueprint.replace("when:", "wen:"), InputFormat.YAML))
                .isNotEmpty();
        assertThat(schema("schema Policy").validate(policy, InputFormat.YAML)).isEmpty();
        assertThat(project.plinth("explain Blueprint.manifests.forEach")
                        .succeeded()
                        .out())
                .contains("CEL that gives a list or a map.");
    }

    @Test
    void anInstanceMayMoveAndAdoptByChild() {
        Schema team = schema("schema Team");

        for (String metadata : List.of("movedFrom: old", "movedFrom: {ns: old}, adopt: {tmp: id}")) {
            assertThat(team.validate(Workspace.manifest("Team", "a, " + metadata, "owner: b"), InputFormat.YAML))
                    .isEmpty();
        }
        assertThat(team.validate(Workspace.manifest("Team", "a, movedFrom: {ns: [a]}", "owner: b"), InputFormat.YAML))
                .isNotEmpty();
        assertThat(team.validate(Workspace.manifest("Team", "a", "ownr: b"), InputFormat.YAML))
                .isNotEmpty();
    }

    @Test
    void anEnvironmentIsCheckedAgainstBlueprints() {
        project.write("broken.yaml", BROKEN).write("../e.yaml", "modules: {team: {default: {owner: ops}}}\n");
        project.plinth("env create prod -f ../e.yaml").succeeded();
        assertThat(project.plinth("env show prod").succeeded().out()).contains("owner: ops");

        project.write("../e.yaml", "modules: {team: {default: {ownr: ops}}, broken: {default: {a: b}}}\n");
        assertThat(project.plinth("env validate ../e.yaml").failed().out()).contains("'owner'", "broken.yaml:4:");
    }

    @Test
    void aBlueprintHasNoModule() {
        for (String command :
                List.of("import Team x", "module-dir Team", "init --kind Team", "kind test . --only Team")) {
            assertThat(project.plinth(command).failed().err()).contains("Team is a blueprint, so it has no module");
        }
    }
}
