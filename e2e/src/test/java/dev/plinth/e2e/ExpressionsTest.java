package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.References;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expressions and typed references, offline, on the real kinds. */
class ExpressionsTest {
    private static final String DATABASE =
            manifest("Database", "db", "engine: postgres, version: '16', provider: kubernetes, size: 1");
    private static final String MANAGED = manifest(
            "Database",
            "my-db",
            "engine: postgres, version: '16', provider: digitalocean, size: 10, region: fra1, instanceClass: db-s-1vcpu-1gb, securityIPs: [10.0.0.0/18]");
    private static final String VARS =
            "name: shop\nvars: {domain: example.org, n: 2, half: 0.5, my-var: x, tag: '1.30', sizes: {default: 1, prod: 3}, zones: [a, b]}\n";

    private static String release(String spec) {
        return manifest(
                "KubernetesHelmRelease",
                "web",
                "namespace: shop, repo: 'https://charts.example.org', name: web, version: 1.0.0, " + spec);
    }

    private static Workspace project(String... manifests) {
        return new Workspace()
                .write("plinth.yaml", VARS)
                .write("a.yaml", DATABASE + MANAGED + String.join("", manifests));
    }

    private static Loaded load(String... manifests) {
        return Loaded.at(project(manifests).folder());
    }

    private static String value(String expression) {
        return release("values: {v: {$expr: " + Json.compact(expression) + "}}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            shop.${vars.domain} => "shop.example.org"
            ${project}-${env} => "shop-default"
            ${vars.n * 2} => 4
            ${vars.n}${vars.n} => "22"
            ${vars.half * 3.0} => 1.5
            ${vars.n > vars.half} => true
            ${vars.tag} => "1.30"
            ${'no'} => "no"
            ${[env == 'prod' ? 'x' : dyn(null)]} => [null]
            ${vars['my-var']} => "x"
            ${vars.sizes[env]} => 1
            ${vars.zones.map(z, 'eu-' + z.upperAscii())} => ["eu-A","eu-B"]
            ${ {'a': {'b': '}'}} } => {"a":{"b":"}"}}
            ${lists.range(3).reverse().map(i, string(i)).join(',')} => "2,1,0"
            ${lists.range(5000).map(i, i * 2).size()} => 5000
            ${base64.encode(bytes('ab'))} => "YWI="
            ${urlEscape('p@ss/w:rd +%é')} => "p%40ss%2Fw%3Ard%20%2B%25%C3%A9"
            $${HOME} $HOME $$ => "${HOME} $HOME $$"
            ${'$' + '{env}'} => "${env}"
            ${has(vars.extra) ? vars.extra : 'none'} => "none"
            ${'extra' in vars ? vars.extra : 'none'} => "none"
            ${[1].map(env, env + 1)} => [2]
            ${ {'$expr': '${env}'} } => {"$expr":"${env}"}
            ${env == 'prod' ? Database.other.host : 'localhost'} => "localhost"
            """)
    void aKnownExpressionBecomesItsValue(String expression, String json) {
        Loaded loaded = load(value(expression));

        assertThat(Json.compact(Data.at(loaded.spec("web"), "values", "v"))).isEqualTo(json);
        assertThat(loaded.codes()).isEmpty();
        assertThat(loaded.links()).isEmpty();
    }

    @Test
    void anythingElseMeansWhatItMeant() {
        Loaded loaded = load(
                release(
                        "values: {a: '${env}', b: {$expr: {$gt: [1, 2]}}, c: {!!str $expr: '${env}'}, d: {$expr: $flag, e: 1}}"));

        assertThat(Json.compact(loaded.spec("web").get("values")))
                .isEqualTo(
                        "{\"a\":\"${env}\",\"b\":{\"$expr\":{\"$gt\":[1,2]}},\"c\":{\"$expr\":\"${env}\"},\"d\":{\"$expr\":\"$flag\",\"e\":1}}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            x.${vars.domian} => domian => Did you mean 'domain'?
            é ${vars.n} ${ vars.sizes.prd} => . => Did you mean 'prod'?
            ${vars.my-var} => vars.my-var => Write vars['my-var']
            ${domain} => domain => Did you mean 'vars.domain'?
            ${Database.db.hots} => hots => Did you mean 'host'?
            ${false ? Database.db.hots : ''} => hots => Did you mean 'host'?
            ${Databse.db.host} => Databse => Did you mean 'Database'?
            ${database.db.host} => database => Did you mean 'Database'?
            ${Database.my-db.host} => my-db => Write Database['my-db']
            ${Database.db.status.outputs.host} => status => Leave this out
            ${Database.db} => Database => names no output
            ${Database[Database.db.host].host} => [ => must be known before
            ${Database.db.host + Database.db.port} => + => cannot be applied to (string, int)
            ${urlEscpe('a')} => urlEscpe => Did you mean 'urlEscape'?
            ${now()} => now => unknown function
            ${env == 'prod' ? 'x' : null} => ? => Write dyn(null)
            ${var.domain} => var => Did you mean 'vars'?
            ${int('x')} => ( => is not a number
            ${getenv('HOME')} => getenv => unknown function
            a ${vars.n +} => } => ends too early
            a ${vars.n => ${ => never closed
            a ${} => ${} => nothing between
            a ${vars.zones} => vars.zones => cannot be part of a text
            ${Database.db.host} ${1 / 0} => / => by zero
            ${bytes('a')} => bytes('a') => a manifest cannot hold
            ${1.0 / 0.0} => 1.0 / 0.0 => a manifest cannot hold
            """)
    void aMistakeIsShownInsideTheExpression(String expression, String marked, String advice) {
        Loaded loaded = load(value(expression));

        assertThat(loaded.codes()).containsExactly("error expression");
        assertThat(loaded.marked()).isEqualTo(marked);
        assertThat(loaded.report()).contains(advice);
    }

    @Test
    void thePositionSurvivesFoldingAndEscapes() {
        for (String written : List.of(
                ">-\n        one\n        two ${vars.domian}",
                "\"\\u00e9\\t\\\"n\\\" \\\n        ${vars.domian}\"",
                "'it''s ${vars.domian}'")) {
            String manifest =
                    "---\nkind: KubernetesHelmRelease\napiVersion: plinth.dev/v1\nmetadata: {name: web}\nspec:\n"
                            + "  namespace: a\n  repo: oci://example.org\n  name: web\n  version: 1.0.0\n  values:\n    v:\n      $expr: "
                            + written + "\n";
            assertThat(load(manifest).marked()).isEqualTo("domian");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            values: {a: 'shop.${vars.domain}'} => not expanded
            values: {a: {expr: '${Database.db.host}'}} => not expanded
            values: {a: [{$exp: "${Database['my-db'].host}"}]} => not expanded
            values: {a: {$expr: vars.domain}} => it is plain text
            values: {a: {valueFrom: {kind: Database, name: db, fieldPath: host}}} => sent as it stands
            values: {a: [{fromSops: {file: f, key: k}}]} => sent as it stands
            """)
    void whatWasMeantAsAnExpressionDrawsAWarning(String field, String advice) {
        Loaded loaded = load(release(field));

        assertThat(loaded.codes()).singleElement().asString().startsWith("warning");
        assertThat(loaded.report()).contains(advice);
    }

    @Test
    void anUnknownNameOrKeyShowsNoStandIn() {
        String host = "${Database['my-db'].host}";
        String objects =
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: 'a-%s'}, data: {'%s': b}}".formatted(host, host);
        Workspace shop = project(manifest(
                "KubernetesManifest", "app", "namespace: shop, manifestYaml: {$expr: " + Json.compact(objects) + "}"));

        for (String command : List.of("plan .", "plan --format json .")) {
            assertThat(shop.plinth(command).succeeded().output())
                    .contains("a-[unknown]")
                    .doesNotContain("plinth-unknown");
        }
    }

    @Test
    void costIsLimited() {
        String kilobytes = "lists.range(1000).map(i, 'aaaaaaaaaa').join('')";
        for (String costly : List.of(
                "lists.range(2000000000)",
                "lists.range(200).map(a, lists.range(200).map(b, a))",
                "['ab']" + ".map(a, a + a)".repeat(26),
                "[[1]]" + ".map(a, [a, a, a, a])".repeat(20),
                kilobytes + ".replace('', " + kilobytes + ")",
                "lists.range(5000).map(i, 'a').join(" + kilobytes + ")",
                "lists.range(100000).distinct().size()",
                "(".repeat(200) + "1" + ")".repeat(200),
                "'" + "a".repeat(5000) + "'")) {
            assertThat(load(value("${" + costly + "}")).codes()).as(costly).containsExactly("error limit");
        }
    }

    @Test
    void randomTextNeverEndsInAnException() {
        Random random = new Random(17);
        List<String> parts = List.of(
                "${",
                "${",
                "}",
                "}",
                "$",
                "{",
                "'",
                "\"",
                "\\",
                ".",
                "[",
                "]",
                "(",
                ")",
                " ",
                "\n",
                "?",
                ":",
                "+",
                "😀",
                "vars",
                "vars.n",
                "env",
                "Database",
                "Database.db.host",
                "Database.db.url",
                "has(",
                "in",
                "null",
                "1",
                "r",
                ".map(x, ");
        StringBuilder manifests = new StringBuilder();
        for (int i = 0; i < 600; i++) {
            String text = random.ints(1 + random.nextInt(7), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(joining());
            manifests.append(value(i % 2 == 0 ? text : "${" + text + "}").replace("name: web}", "name: w" + i + "}"));
        }
        Loaded loaded = load(manifests.toString());

        assertThat(Set.copyOf(loaded.codes())).isSubsetOf("error expression", "warning expression", "error limit");
        assertThat(loaded.report()).doesNotContain("Exception", "plinth-unknown");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            timeoutSeconds: {$expr: "${vars.n - 5}"} => rule.int32.gte
            timeoutSeconds: {$expr: "${vars.domain}"} => wrong-type
            timeoutSeconds: {$expr: "${vars.half}"} => wrong-type
            timeoutSeconds: {$expr: "${Database.db.host}"} => wrong-type
            timeoutSeconds: {$expr: "${Database.db.port}0"} => wrong-type
            timeoutSeconds: {valueFrom: {kind: Database, name: db, fieldPath: status.outputs.host}} => wrong-type
            timeoutSeconds: {valueFrom: {kind: Database, name: db, fieldPath: status.outputs.prot}} => reference
            timeoutSeconds: {valueFrom: {name: db}} => reference
            releaseName: {$expr: "${[Database.db.host]}"} => wrong-type
            releaseName: {$expr: "${vars.zones}"} => wrong-type
            releaseName: {$expr: "a${size(Database.db.password)}"} => secret-in-plain-field
            releaseName: {valueFrom: {kind: Database, name: db, fieldPath: url}} => secret-in-plain-field
            values: {$expr: "${ {'a': Database.db.password} }"} => secret-in-plain-field
            valuesFiles: [{$expr: "${Database.db.host}"}] => reference
            targetCluster: {clusterName: {$expr: "${Database.db.host}"}} => reference
            secretValues: {a: {fromEnv: {$expr: "${Database.db.host}"}}} => reference
            credentials: {$expr: "${Database.db.host}"} => wrong-type
            values: {a: {$expr: "${env}", b: 1}} => expression
            values: {a: {$expr: "<your-domain>"}} => placeholder
            values: {a: {$expr: ${env}}} => syntax
            """)
    void aValueThatCannotGoThereIsRefusedOffline(String field, String code) {
        assertThat(load(release(field)).codes()).containsExactly("error " + code);
    }

    @Test
    void aFieldForAReferenceTakesNoSecretFromAnExpression() {
        assertThat(load(release("").replace("namespace: shop", "namespace: {$expr: '${Database.db.password}'}"))
                        .codes())
                .containsExactly("error secret-in-plain-field");
    }

    @Test
    void itAddsTheEdgeOfAReference() {
        assertThat(load(value("${Database.db.host}:${Database['my-' + 'db'].port}"))
                        .links())
                .containsExactly("web after db", "web after my-db");
        assertThat(load(value("${env == 'prod' ? Database.db.host : Database['my-db'].host}"))
                        .links())
                .containsExactly("web after my-db");
        assertThat(load(value("${Database.bd.host}")).report()).contains("outside-reference", "Did you mean 'db'?");

        Loaded cycle = load(value("${KubernetesHelmRelease.web.release_name}"));
        assertThat(cycle.codes()).containsExactly("error cycle");
        assertThat(cycle.marked()).isEqualTo("KubernetesHelmRelease.web.release_name");
    }

    @Test
    void buildShowsWhatWaitsWithItsVariablesFilledIn() {
        String shown = Data.textAt(
                load(value("$${a} ${vars.domain}:${Database.db.port + vars.n + size(vars['my-var'] + env)}"))
                        .spec("web"),
                "values",
                "v",
                "$expr");

        assertThat(shown)
                .isEqualTo(
                        "$${a} example.org:${Database.db.port + 2 + size({\"my-var\": \"x\"}['my-var'] + \"default\")}");
        assertThat(load(value(shown)).plan("web").resource("release").input("values", "v"))
                .isEqualTo("${a} example.org:5442");
    }

    @Test
    void aPlanHasEachOutputWithItsType() {
        Plan.Resource release = load(manifest("KubernetesNamespace", "ns", "name: other"), release("""
                timeoutSeconds: {valueFrom: {kind: Database, name: db, fieldPath: status.outputs.port}},
                  createNamespace: {valueFrom: {kind: KubernetesNamespace, name: ns, fieldPath: serviceMeshEnabled}},
                  secretValues: {text: {valueFrom: {kind: Database, name: db, fieldPath: port}}},
                  values: {port: {$expr: "${Database.db.port}"}, mesh: {$expr: "${KubernetesNamespace.ns.service_mesh_enabled}"}}"""))
                .plan("web")
                .resource("release");

        assertThat(release.input("timeout")).isEqualTo(5432L);
        assertThat(release.input("values"))
                .isEqualTo(Map.of("port", 5432L, "mesh", false, "text", new Plan.Hidden("5432")));
    }

    @Test
    void rulesSeeAValueBeforeTheModuleRuns() {
        Loaded loaded = load(release("timeoutSeconds: {$expr: '${Database.db.port - 6000}'}"));
        assertThat(loaded.codes()).isEmpty();

        assertThat(Planner.plan(loaded.graph(), loaded.problems()))
                .extracting(Plan::name)
                .doesNotContain("web");
        assertThat(loaded.codes()).containsExactly("error rule.int32.gte");
    }

    @Test
    void whatComesOfAnUnknownValueIsUnknown() {
        String port = "{$expr: \"${Database['my-db'].port}\"}";
        Loaded loaded = load(
                release("timeoutSeconds: " + port
                        + ", releaseName: {$expr: \"r-${Database['my-db'].user}\"}, values: {a: [" + port + ", 1]}"),
                manifest("DigitalOceanVpc", "net", "region: fra1"),
                manifest(
                        "Database",
                        "rds",
                        "engine: mysql, version: '8.4', provider: aws, region: eu-west-1, instanceClass: db.t3.micro, size: "
                                + port + ", securityIPs: [10.0.0.7, {valueFrom: {name: net}}]"));

        Plan web = loaded.plan("web");
        assertThat(web.resource("release").inputs())
                .containsEntry("timeout", Plan.UNKNOWN)
                .containsEntry("name", Plan.UNKNOWN)
                .containsEntry("version", "1.0.0");
        assertThat(web.resource("release").input("values", "a")).isEqualTo(List.of(Plan.UNKNOWN, 1L));
        assertThat(web.outputs()).containsEntry("release_name", Plan.UNKNOWN);
        Plan rds = loaded.plan("rds");
        assertThat(rds.resource("instance").input("allocatedStorage")).isEqualTo(Plan.UNKNOWN);
        assertThat(rds.resource("security-group").input("ingress", 0, "cidrBlocks"))
                .isEqualTo(List.of("10.0.0.7/32", Plan.UNKNOWN));
        assertThat(loaded.codes()).isEmpty();
    }

    @Test
    void aPlanSaysWhereAnUnknownValueDecidesTheResources() {
        Loaded loaded = load(release("createNamespace: {$expr: \"${Database['my-db'].port > 0}\"}"));

        assertThat(loaded.plan("web").resources())
                .extracting(Plan.Resource::name)
                .contains("namespace");
        assertThat(loaded.report()).contains("unseen-change", "depends on spec.createNamespace");
    }

    @Test
    void aWholeListComesFromAReference() {
        Loaded loaded = load(
                manifest(
                        "Database",
                        "copy",
                        "engine: postgres, version: '16', provider: kubernetes, size: 1, securityIPs: {valueFrom: {kind: Database, name: my-db, fieldPath: spec.securityIPs}}"));

        assertThat(Json.compact(loaded.plan("copy").resource("network-policy").inputs()))
                .contains("10.0.0.0/18");
    }

    @Test
    void objectsWithAnUnknownPartArePlanned() {
        String objects =
                "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app}\ndata: {known: ${env}, later: '${Database['my-db'].host}'}\n";
        Loaded loaded = load(manifest(
                "KubernetesManifest", "app", "namespace: shop, manifestYaml: {$expr: " + Json.compact(objects) + "}"));

        assertThat(Json.compact(loaded.plan("app").toData()))
                .contains("\"data\":{\"known\":\"default\",\"later\":\"[unknown]\"}");
    }

    @Test
    void aResultThatUsesASecretIsOne() {
        Workspace shop = project(release("""
                valuesFiles: [v.yaml], values: {url: {$expr: "${Database.db.url}"}, size: {$expr: "${size(Database.db.password)}"},
                  env: [{name: A, value: {$expr: "${base64.encode(bytes(Database.db.password))}"}}], db: {$expr: "${ {'b': Database.db.password} }"}}""")).write("v.yaml", "db: {a: 1}");
        Loaded loaded = Loaded.at(shop.folder());
        Plan.Resource release = loaded.plan("web").resource("release");

        // A plan knows no password, since only a provider tells it.
        assertThat(Json.compact(release.input("values"))).doesNotContain("simulated-password", "plinth-unknown");
        assertThat(loaded.codes()).isEmpty();

        ModuleInput input = new ModuleInput(
                        loaded.named("web"),
                        Secrets.unread(loaded.named("web")),
                        new References(Maps.toMap(
                                loaded.named("web").links(), link -> new Resolved(Optional.of(Stack.MARKER), true))),
                        "")
                .completed(loaded.problems());
        Object values = Planner.plan(input, program -> program.runAlone(input), loaded.problems())
                .orElseThrow()
                .resource("release")
                .input("values");
        assertThat(Json.compact(values))
                .isEqualTo(
                        "{\"db\":\"[secret]\",\"env\":[{\"name\":\"A\",\"value\":\"[secret]\"}],\"size\":\"[secret]\",\"url\":\"[secret]\"}");
        assertThat(Data.at(values, "db")).isEqualTo(new Plan.Hidden(Map.of("a", 1L, "b", Stack.MARKER)));
        assertThat(input.manifest().spec().toString()).doesNotContain(Stack.MARKER);
    }

    @Test
    void noMessageShowsASecret() {
        String url = "secretValues: {a: {$expr: 'postgres://me:" + Stack.MARKER + "@${Database.db.%s}/" + Stack.MARKER
                + "'}}";
        assertThat(load(release(url.formatted("hots"))).report())
                .contains("${Database.db.hots}")
                .doesNotContain(Stack.MARKER);
        assertThat(project(release(url.formatted("host")))
                        .plinth("build --explain .")
                        .succeeded()
                        .output())
                .doesNotContain(Stack.MARKER);

        assertThat(load(release("secretValues: {a: {$expr: \"${Database['my-db'].hots + '" + Stack.MARKER + "'}\"}}"))
                        .report())
                .contains("${Database['my-db'].hots + ")
                .doesNotContain(Stack.MARKER);
        Loaded loaded = load(value("${int(Database.db.password)}"));
        Completion.of(
                loaded.named("web"), link -> Optional.of(new Completion.Known(Stack.MARKER, true)), loaded.problems());
        assertThat(loaded.report()).contains("cannot be evaluated").doesNotContain(Stack.MARKER);
    }

    @Test
    void anOutputThatTurnsOutSecretIsRefusedInAPlainField() {
        Loaded loaded = load(release("releaseName: {$expr: '${Database.db.user}'}"));
        Completion.of(
                loaded.named("web"), link -> Optional.of(new Completion.Known(Stack.MARKER, true)), loaded.problems());

        assertThat(loaded.codes()).containsExactly("error secret-in-plain-field");
        assertThat(loaded.report()).doesNotContain(Stack.MARKER);
    }

    @Test
    void checksAcrossManifestsFollowAnExpression() {
        String second = release("releaseName: web")
                .replace("name: web}", "name: second}")
                .replace("namespace: shop", "namespace: {$expr: '${KubernetesNamespace.ns.namespace}'}");

        assertThat(load(manifest("KubernetesNamespace", "ns", "name: shop"), release(""), second)
                        .codes())
                .containsExactly("error two-owners");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            n: 2 => n: 3 => 0 => spec.values.v
            ${Database.db.host}/a => ${Database.db.host}/b => 0 => spec.secretValues.s
            r-${Database.db.user} => s-${Database.db.user} => 1 => deletes the old release
            'r-${Database.db.user}' => "r-${ Database['db'].user }" => 0 => No change
            'r-${Database.db.user}' => "r-${Database.db.user + ' '}" => 1 => deletes the old release
            engine: postgres, version: '16', provider: kubernetes => engine: mysql, version: '8.4', provider: kubernetes => 1 => Database 'db' is replaced
            size: 10 => size: {$expr: '${Database.db.port}'} => 0 => spec.size
            """)
    void diffSeesThroughThem(String old, String replacement, int status, String shown) {
        Workspace shop = project(
                release(
                        "values: {v: {$expr: '${Database.db.port + vars.n}'}}, secretValues: {s: {$expr: '${Database.db.host}/a'}}, releaseName: {$expr: 'r-${Database.db.user}'}"));
        shop.commit();
        Run diff = shop.edit(VARS.contains(old) ? "plinth.yaml" : "a.yaml", old, replacement)
                .plinth("diff --git HEAD");

        assertThat(diff.output()).contains(shown).doesNotContain("plinth-unknown");
        assertThat(diff.status()).as(diff.output()).isEqualTo(status);
    }

    @Test
    void aReferenceAndAnExpressionOfTheSameOutputAreNoChange() {
        String reference = "{valueFrom: {name: net}}";
        Workspace shop = project(
                manifest("DigitalOceanVpc", "net", "region: fra1"),
                MANAGED.replace("my-db", "inside").replace("size: 10", "size: 10, vpc: " + reference));
        shop.commit();

        shop.edit("a.yaml", reference, "{$expr: '${DigitalOceanVpc.net.vpcId}'}");

        assertThat(shop.plinth("diff --git HEAD").succeeded().output()).contains("No change");
    }
}
