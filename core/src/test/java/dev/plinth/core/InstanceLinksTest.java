package dev.plinth.core;

import static dev.plinth.core.UnsavedProject.blueprint;
import static dev.plinth.core.UnsavedProject.document;
import static dev.plinth.core.UnsavedProject.widget;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.OutputReference;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Expansion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Links to instances of blueprints, which lead to their children. */
class InstanceLinksTest {
    private static final String BLUEPRINTS = blueprint(
                    "Web",
                    "inputs: {host: {type: string, default: h}, threads: int}, manifests: {app: {kind: Widget, spec: {version: v, url: <<${inputs.host}>>, tuning: {threads: <<${inputs.threads}>>}}}},"
                            + " outputs: {id: <<${app.id}>>, url: {description: d, value: <<//${inputs.host}:${app.port}>>}, host: <<${inputs.host}>>, share: <<${2.0}>>, hosts: <<${[inputs.host, app.id]}>>}")
            + blueprint(
                    "Site",
                    "inputs: {threads: int}, manifests: {front: {kind: Web, spec: {host: <<${back.url}>>}}, back: {kind: Web, spec: {threads: <<${inputs.threads}>>}},"
                            + " last: {kind: Widget, metadata: {dependsOn: [front]}, spec: {version: v, network: <<${back.id}>>}}}, outputs: {url: <<${front.url}>>}");

    @TempDir
    Path folder;

    private UnsavedProject project(String user) {
        return new UnsavedProject(folder)
                .write("blueprints.yaml", BLUEPRINTS)
                .write("instances.yaml", document("Web", "shop", "") + document("Site", "site", ""))
                .write("user.yaml", user);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <<${Web.shop.id}>>                                                 | shop-app        | shop-app
        <<http:${Web['shop'].url}/>>                                       | http://h:80/    | shop-app
        <<${Web.shop.host.upperAscii()} ${Web.shop.share / 4.0}>>          | H 0.5           |
        <<${Web.shop.hosts[1]}>>                                           | shop-app        | shop-app
        <<${env == 'prod' ? Web.none.id : 'x'}>>                           | x               |
        {valueFrom: {kind: Web, name: shop, fieldPath: status.outputs.url}} | //h:80         | shop-app
        <<${Site.site.url}>>                                               | ////h:80:80     | site-back-app site-front-app
        """)
    void anOutputIsWhatTheBlueprintSaysOfIt(String value, String completed, String needed) {
        UnsavedProject.Result result = project(widget("user", "url: " + value)).load();

        assertThat(result.report()).isEmpty();
        assertThat(result.completedAt("user", "spec.url")).isEqualTo(completed);
        assertThat(String.join(" ", result.needsOf("user"))).isEqualTo(Objects.toString(needed, ""));
    }

    @Test
    void aLoadedInstanceSaysWhatItsOutputsStandFor() {
        Map<String, Expression> outputs =
                project("").load().graph().expandedInstances().get(0).outputs().get();

        assertThat(outputs).containsOnlyKeys("id", "url", "host", "share", "hosts");
        assertThat(outputs.get("url")
                        .evaluate(
                                Map.of(new OutputReference("Widget", "shop-app", "port"), 80L),
                                false,
                                FieldPath.ROOT,
                                new Diagnostics()))
                .contains(new Expression.Result("//h:80"));
    }

    @Test
    void nestedChildrenBelongToTheOutermostInstance() {
        UnsavedProject.Result result = project("").load();

        assertThat(result.names()).containsExactly("shop-app", "site-back-app", "site-front-app", "site-last");
        assertThat(result.needsOf("site-last")).containsExactly("site-front-app", "site-back-app");
        assertThat(result.valueAt("site-back-app", "metadata.ownedBy")).isEqualTo("Site/site");
    }

    @Test
    void anErrorInANestedChildShowsEachBlueprintOnTheWay() {
        UnsavedProject.Result result =
                project(document("Site", "big", "threads: 99")).load();

        assertThat(result.problems()).containsExactly("error rule.uint32.lte in user.yaml at 99");
        assertThat(result.only().span().trail().stream().map(Expansion.Step::child))
                .containsExactly("Widget/big-back-app", "Web/big-back");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Site/site", "site"})
    void dependingOnAnInstanceIsDependingOnItsChildren(String entry) {
        assertThat(project(widget("user, dependsOn: [" + entry + "]", ""))
                        .load()
                        .needsOf("user"))
                .containsExactlyInAnyOrder("site-back-app", "site-front-app", "site-last");
    }

    @Test
    void aRunThatIsGivenOneFileFindsTheInstanceInAnother() {
        UnsavedProject project = project(widget("user", "url: <<${Web.shop.url}>>"));
        UnsavedProject.Result result = project.load("user.yaml", project.loader());

        assertThat(result.graph().order()).hasSize(1);
        assertThat(result.named("user").links())
                .extracting(link -> link.target().getName())
                .containsExactly("shop-app");
    }

    @Test
    void aChildsNameCountsAsTheProjectsOwn() throws IOException {
        Files.writeString(folder.resolve("instances.yaml"), document("Web", "shop", ""));
        UnsavedProject project = project(widget("user", "url: <<${Web.shop.id}${Widget['user-x'].id}>>"));
        UnsavedProject.Result result = project.load("user.yaml", project.loader());
        Project part =
                project.loader().project(List.of(folder.resolve("user.yaml").toString()), Optional.empty());
        Declarations declared = Declarations.beside(part, SourceFiles.DISK)
                .withChildrenOf(result.graph().kinds());

        assertThat(result.named("user").links()).map(declared::has).containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        url: <<${Web.shpo.id}>>                                           | reference  | Did you mean 'shop'
        url: <<${Web.shop.di}>>                                           | expression | Did you mean 'id'
        count: <<${Web.shop.url}>>                                        | wrong-type | whole number
        url: {valueFrom: {kind: Web, name: shop, fieldPath: spec.host}}   | reference  | one of its outputs
        url: {valueFrom: {kind: Web, name: shop, env: prod, fieldPath: id}} | reference | another environment
        url: <<${Web.away.id}>>                                           | reference  | absent from the environment default
        """)
    void aLinkThatLeadsNowhereIsAnError(String spec, String code, String words) {
        UnsavedProject.Result result = project(widget("user", spec) + document("Web", "away, environments: [prod]", ""))
                .write("environments/prod.yaml", "modules: {}")
                .load();

        assertThat(result.only().code()).isEqualTo(code);
        assertThat(result.report()).contains(words);
    }

    @Test
    void instancesThatReadEachOtherAreACycle() {
        assertThat(project(document("Web", "a", "host: <<${Web.b.host}>>")
                                + document("Web", "b", "host: <<${Web.a.host}>>"))
                        .load()
                        .problems())
                .containsExactly("error cycle in user.yaml at Web.b.host", "error cycle in user.yaml at Web.a.host");
    }

    @Test
    void aLongChainIsRefusedAndDoesNotOverflowTheStack() {
        String chain = IntStream.range(0, 2_000)
                .mapToObj(i -> document("Web", "w" + i, i == 1_999 ? "" : "host: <<${Web.w" + (i + 1) + ".host}>>"))
                .collect(joining());

        assertThat(project(chain).load().problems())
                .isNotEmpty()
                .allMatch(problem -> problem.startsWith("error limit"));
    }
}
