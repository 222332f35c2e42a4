package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Variables, {@code extends}, {@code nameSelector}, {@code metadata.environments} and locks, offline. */
class EnvironmentLayersTest {
    private static final String CHART =
            "namespace: shop, repo: 'https://charts.example.org', name: web, version: 1.0.0, ";
    private static final String DATABASE = "engine: postgres, version: '16', provider: kubernetes, size: 1";

    private final Workspace shop =
            new Workspace().write("plinth.yaml", "name: shop\nvars: {replicas: 1, limits: {cpu: 1, memory: 1}}\n");

    private static String release(String metadata, String spec) {
        return manifest("KubernetesHelmRelease", metadata, CHART + spec);
    }

    private static String helm(String blocks) {
        return "modules: {helm_release: {" + blocks + "}}\n";
    }

    private Workspace environment(String name, String text) {
        return shop.write("environments/" + name + ".yaml", text);
    }

    private Loaded in(String env) {
        return Loaded.in(env, shop.folder());
    }

    @Test
    void aBaseComesFirstAndVariablesMergeByKey() {
        environment(
                "root",
                "vars: {limits: {cpu: 2}}\naws: {profile: team, region: eu-west-1}\n"
                        + helm("all: {projectSelector: [shop], values: {a: root, b: root, c: root}}"));
        environment(
                "base",
                "extends: root\naws: {profile: ''}\n"
                        + helm("default: {values: {b: base, c: base, n: {$expr: '${vars.replicas}'}}}"));
        environment(
                "prod",
                "extends: base\nvars: {replicas: 3}\naws: {region: us-east-1}\n"
                        + helm("web: {nameSelector: [web], values: {c: prod}}"));
        shop.write("a.yaml", release("web", "values: {l: {$expr: '${vars.limits}'}}") + release("api", ""));

        Loaded prod = in("prod");
        assertThat(prod.codes()).isEmpty();
        assertThat(prod.spec("web").get("values"))
                .isEqualTo(Data.parse("x", "{a: root, b: base, c: prod, n: 3, l: {cpu: 2, memory: 1}}"));
        assertThat(Data.at(prod.spec("api"), "values", "c")).isEqualTo("base");
        assertThat(Values.toData(prod.named("web").providers()))
                .isEqualTo(Map.of("aws", Map.of("region", "us-east-1")));
        assertThat(shop.plinth("build --explain --env prod .").succeeded().out())
                .contains("""
                  spec.values.c: prod
                      from patcher 'web' at environments/prod.yaml:4
                      over base from default of base at environments/base.yaml:3
                      over root from patcher 'all' of root at environments/root.yaml:3
                """, """
                  spec.values.n: 3
                      from default of base at environments/base.yaml:3
                      by ${vars.replicas}
                      with vars.replicas: 3
                          from environment prod at environments/prod.yaml:2
                          over 1 from project at plinth.yaml:2
                """);
    }

    @Test
    void anExpressionsObjectMergesWithTheOtherLayers() {
        environment("prod", helm("default: {values: {limits: {$expr: '${vars.limits}'}}}"));
        shop.write("a.yaml", release("web", "values: {limits: {cpu: 4}}"));

        assertThat(Data.at(in("prod").spec("web"), "values", "limits")).isEqualTo(Map.of("cpu", 4L, "memory", 1L));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            extends: prod => error cycle => prod -> prod
            extends: back => error cycle => prod -> back -> prod
            extends: bsae => error wrong-environment => Did you mean 'base'?
            extends: ../plinth => error wrong-environment => no environment
            extends: [base] => error wrong-type => must be text
            extends: => error wrong-environment => extends is empty
            extend: base => error unknown-field => Did you mean 'extends'?
            vars: [a] => error wrong-type => must be an object
            vars: {replcas: 3} => warning no-effect => Did you mean 'replicas'?
            vars: {tag: 1.10} => error ambiguous-number => Quote it
            vars: {tags: [2.0]} => error ambiguous-number => Quote it
            vars: {image: {tag: 1234e56}} => error ambiguous-number => Quote it
            vars: {account: 012345678901} => error ambiguous-number => Quote it
            vars: {persist: no} => warning invalid-content => Write true or false
            vars: {a: {$expr: '${env}'}} => error expression => plain value
            vars: {dbPassword: hunter2} => warning literal-secret => [secret]
            modules: {helm_release: {p: {nameSelector: [wbe], timeoutSeconds: 5}}} => warning selector => Did you mean 'web'?
            modules: {helm_release: {p: {nameSelector: ['w*']}}} => error selector => no wildcards
            modules: {helm_release: {p: {nameSelector: [], projectSelector: [shop]}}} => error selector => selects no manifest
            modules: {helm_release: {default: {nameSelector: [web]}}} => error selector => takes no nameSelector
            modules: {helm_release: {p: {nameSelector: [web], timeoutSeconds: 5}, q: {projectSelector: [shop], timeoutSeconds: 6}}} => warning patcher-overlap => both set
            modules: {helm_release: {default: {timeoutSeconds: {$expr: '${vars.nope}'}}}} => error expression => unknown variable
            modules: {database: {default: {size: {$expr: '${1 +}'}}}} => error expression => ends too early
            modules: {helm_release: {default: {secretValues: {a: {$expr: 'hunter2${env}'}}}}} => error literal-secret => [secret]
            aws: {region: {$expr: '${env}'}} => error wrong-type => only under spec
            """)
    void aMistakeInAnEnvironmentHasItsPosition(String text, String code, String advice) {
        environment("base", "");
        environment("back", "extends: prod");
        environment("prod", text).write("a.yaml", release("web", ""));

        Loaded prod = in("prod");
        assertThat(prod.codes()).as(prod.report()).containsExactly(code);
        assertThat(prod.report()).contains(advice, "environments/").doesNotContain("hunter2");
    }

    @Test
    void aSecretsPlaceMayBeAnExpression() {
        environment(
                "prod",
                helm(
                        "default: {secretValues: {a: {fromEnv: {$expr: '${env.upperAscii()}_KEY'}}, b: {$expr: '${Database.db.url}'}}}"));
        shop.write("a.yaml", manifest("Database", "db", DATABASE) + release("web", ""));

        assertThat(in("prod").spec("web").get("secretValues"))
                .isEqualTo(Data.parse("x", "{a: {fromEnv: PROD_KEY}, b: {$expr: '${Database.db.url}'}}"));
    }

    @Test
    void patchersForDifferentManifestsDoNotOverlap() {
        environment(
                "prod",
                helm(
                        "p: {nameSelector: [web], timeoutSeconds: 5}, q: {nameSelector: [api], timeoutSeconds: 6}, r: {nameSelector: [api], projectSelector: [other], timeoutSeconds: 7}"));
        shop.write("a.yaml", release("web", "") + release("api", ""));

        assertThat(in("prod").codes()).isEmpty();
        assertThat(in("prod").spec("api")).containsEntry("timeoutSeconds", 6L);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            values: {count: {$expr: '${vars.replicas + 1}'}} => '${vars.replicas + 1}'
            values: {count: {$expr: '${Database.db.port}'}} => '${Database.db.port}'
            values: {$expr: "${ {'count': 9} }"} => "${ {'count': 9} }"
            values: {image: {$expr: "${ {'tag': Database.db.host} }"}} => "${ {'tag': Database.db.host} }"
            timeoutSeconds: {$expr: '${Database.db.port}'} => '${Database.db.port}'
            timeoutSeconds: {valueFrom: {kind: Database, name: db, fieldPath: port}} => timeoutSeconds
            valuesFiles: [count.yaml] => 9
            valuesFiles: [{$expr: "${'tag'}.yaml"}] => evil
            valuesFiles: [null.yaml] => null
            secretValues: {image.tag: {fromEnv: TAG}} => image.tag
            """)
    void aLockHoldsAgainstEveryWayRound(String spec, String marked) {
        environment(
                "prod",
                helm("default: {values: {count: 3}, locked: [values.count, values.image.tag, timeoutSeconds]}"));
        Map.of("count", "count: 9", "tag", "image: {tag: evil}", "null", "image: null")
                .forEach((name, text) -> shop.write(".files/" + name + ".yaml", text));
        shop.write(
                "a.yaml",
                manifest("Database", "db", DATABASE)
                        + release("web", spec.replaceAll("(\\w+|\\$\\{'tag'})\\.yaml", ".files/$1.yaml")));

        Loaded prod = in("prod");
        assertThat(prod.codes()).as(prod.report()).contains("error locked");
        assertThat(prod.problems().sorted())
                .filteredOn(Diagnostic::isError)
                .singleElement()
                .satisfies(problem -> assertThat(problem.span()
                                .source()
                                .text()
                                .substring(
                                        problem.span().start(), problem.span().end()))
                        .isEqualTo(marked));
    }

    @Test
    void aLockedValueMayBeRepeatedAndItsNeighboursSet() {
        environment(
                "prod",
                helm(
                        "default: {valuesFiles: [own.yaml], values: {count: 3}, timeoutSeconds: {$expr: '${Database.db.port}'}, locked: [values.count, values.image.tag, timeoutSeconds]}"));
        shop.write("own.yaml", "image: {tag: pinned}").write("more.yaml", "count: 3\nimage: {tag: pinned, name: web}");
        String repeated =
                "values: {count: {$expr: '${vars.replicas * 3}'}}, timeoutSeconds: {$expr: '${Database.db.port}'}, valuesFiles: [own.yaml, more.yaml]";
        shop.write("a.yaml", manifest("Database", "db", DATABASE) + release("web", repeated));
        assertThat(in("prod").codes()).isEmpty();

        shop.edit("a.yaml", "[own.yaml, more.yaml]", "[]");
        assertThat(in("prod").report()).contains("error[locked]", "drops or reorders");
    }

    @Test
    void aLockHoldsAgainstAnExtendingEnvironment() {
        environment(
                "base",
                "abstract: true\nvars: {wait: 60}\n"
                        + helm(
                                "default: {timeoutSeconds: {$expr: '${vars.wait}'}, values: {host: {$expr: '${env}.${vars.domain}'}}, locked: [timeoutSeconds, values.host]}"));
        shop.write("a.yaml", release("web", ""));

        environment(
                "prod",
                "extends: base\nvars: {domain: example.org}\n" + helm("default: {timeoutSeconds: 60, locked: []}"));
        assertThat(Data.at(in("prod").spec("web"), "values", "host")).isEqualTo("prod.example.org");

        environment(
                "prod",
                "extends: base\nvars: {domain: example.org}\n"
                        + helm("web: {nameSelector: [web], timeoutSeconds: 61}"));
        assertThat(in("prod").marked()).isEqualTo("61");
        assertThat(in("prod").report()).contains("error[locked]", "environments/base.yaml:3", "Remove it from prod");

        environment("prod", "extends: base\nvars: {domain: example.org, wait: 61}");
        assertThat(in("prod").report()).contains("error[locked]", "changes a variable");
        assertThat(in("base").report()).contains("base is abstract");
    }

    @Test
    void theStoreKnowsOfBases() {
        shop.write(".base", helm("default: {timeoutSeconds: 60, locked: [timeoutSeconds]}"))
                .write(".prod", "extends: base")
                .write(".loop", "extends: prod")
                .write(".looser", "extends: base\n" + helm("default: {timeoutSeconds: 5}"));

        assertThat(shop.plinth("env create prod -f .prod").failed().err()).contains("no environment 'base' to extend");
        shop.plinth("env create base -f .base").succeeded();
        shop.plinth("env create prod -f .prod").succeeded();
        assertThat(shop.plinth("env update prod -f .looser").failed().err()).contains("error[locked]");
        assertThat(shop.plinth("env update base -f .loop").failed().err()).contains("base -> prod -> base");
        assertThat(shop.plinth("env delete base").failed().err()).contains("extended by prod");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "web|values: {a: {$expr: '${Database.db.host}'}}",
                "web|secretValues: {a: {valueFrom: {kind: Database, name: db, fieldPath: url}}}",
                "web, dependsOn: [db]|timeoutSeconds: 5"
            })
    void aLinkToAnAbsentManifestIsAnError(String parts) {
        environment("dev", "");
        environment("prod", "")
                .write(
                        "a.yaml",
                        manifest("Database", "db, environments: [prod]", DATABASE)
                                + release(parts.split("\\|", 2)[0], parts.split("\\|", 2)[1]));

        assertThat(in("prod").links()).containsExactly("web after db");
        assertThat(in("dev").codes()).containsExactly("error reference");
        assertThat(in("dev").report()).contains("Database/db is absent from the environment dev, by ", "a.yaml:4");
        assertThat(Loaded.inEveryEnvironment(shop.folder()).codes()).containsExactly("error reference");

        shop.write("a.yaml", manifest("Database", "db, environments: [prod]", DATABASE))
                .write("web.yaml", release(parts.split("\\|", 2)[0], parts.split("\\|", 2)[1]));
        assertThat(Loaded.in("dev", shop.folder().resolve("web.yaml")).report())
                .as("given alone")
                .contains("Database/db is absent from the environment dev");
        assertThat(Loaded.in("prod", shop.folder().resolve("web.yaml")).codes())
                .containsExactly("warning outside-reference");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            environments: [prd] => error wrong-environment
            environments: [production] => error wrong-environment
            environments: [prod, elsewhere] => warning wrong-environment
            environments: [] => error wrong-environment
            environments: [prod], env: dev => error wrong-environment
            environments: [Prod] => error rule.environment_name
            environments: prod => error wrong-type
            """)
    void aSlipInTheListDoesNotDropTheManifestQuietly(String metadata, String code) {
        environment("dev", "");
        environment("prod", "").write("a.yaml", manifest("Database", "db, " + metadata, DATABASE) + release("web", ""));

        assertThat(in("dev").codes()).containsExactly(code);
    }

    @Test
    void oneNameMayHaveAManifestForEachEnvironment() {
        environment("dev", "");
        environment("prod", "")
                .write(
                        "a.yaml",
                        manifest("Database", "db, environments: [dev]", DATABASE)
                                + manifest("Database", "db, environments: [prod]", DATABASE + "0")
                                + release("web", "values: {a: {$expr: '${Database.db.host}'}}"));

        assertThat(in("dev").spec("db")).containsEntry("size", 1L);
        assertThat(in("prod").spec("db")).containsEntry("size", 10L);
        assertThat(Loaded.inEveryEnvironment(shop.folder()).links()).containsExactly("web after db", "web after db");
    }

    @Test
    void allEnvironmentsAreCheckedAtOnce() {
        environment("base", "abstract: true\nvars: {replicas: -5}");
        environment("dev", "extends: base\nvars: {replicas: 1}");
        environment("prod", "extends: base");
        shop.write(
                "a.yaml",
                release("web", "timeoutSeconds: {$expr: '${vars.replicas}'}")
                        + release("api", "nmae: x")
                        + manifest("Database", "db, env: dev", DATABASE));

        Run run = shop.plinth("validate --all-envs .").failed();
        assertThat(run.out()).contains("in prod, timeoutSeconds must be", "]: unknown field 'nmae'", "2 errors.");
        shop.edit("a.yaml", "nmae: x", "").edit("environments/base.yaml", "-5", "5");
        assertThat(shop.plinth("validate --all-envs --strict .").succeeded().out())
                .isEqualTo("dev: 3 manifests are valid.\nprod: 2 manifests are valid.\n");
        assertThat(shop.plinth("validate --all-envs --env dev .").status()).isEqualTo(2);
        assertThat(shop.plinth("preview --all-envs --out plan.json .").status()).isEqualTo(2);
    }

    @Test
    void aUniqueNameIsWorkedOutForEachEnvironment() {
        environment("dev", "");
        environment("prod", "")
                .write(
                        "a.yaml",
                        manifest("AwsS3Bucket", "files", "awsRegion: eu-west-1, bucketName: {$expr: 'files-${env}'}"));
        assertThat(in("dev").codes()).isEmpty();

        shop.edit("a.yaml", "${env}", "${project}");
        assertThat(in("dev").codes()).containsExactly("warning duplicate-item");
        assertThat(Loaded.inEveryEnvironment(shop.folder()).codes()).containsExactly("warning duplicate-item");

        shop.edit("a.yaml", "name: files}", "name: files, environments: [dev]}");
        assertThat(in("dev").codes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"diff --git HEAD", "diff --git HEAD --all-envs"})
    void diffStopsAManifestThatLeavesAnEnvironment(String command) {
        environment("dev", "");
        environment("prod", "")
                .write(
                        "a.yaml",
                        manifest("Database", "db, environments: [dev, prod]", DATABASE)
                                + release("web", "timeoutSeconds: {$expr: '${vars.replicas}'}"));
        shop.commit();

        environment("prod", "vars: {replicas: 7}");
        assertThat(shop.plinth(command).succeeded().out())
                .isEqualTo("~ update   KubernetesHelmRelease/web (prod)  spec.timeoutSeconds  1 -> 7\n");

        shop.edit("a.yaml", "[dev, prod]", "[dev]");
        assertThat(shop.plinth(command).failed().output())
                .contains("in prod, Database/db is gone", "- delete   Database/db (prod)");
    }

    @Test
    void theExamplePlansInBothEnvironments() {
        Workspace example = Workspace.ofExample("web-app");
        assertThat(Loaded.inEveryEnvironment(example.folder()).codes()).isEmpty();

        Loaded dev = Loaded.in("dev", example.folder());
        assertThat(dev.codes()).as("the files of prod are no strays").isEmpty();
        assertThat(dev.graph().order()).extracting(Manifest::name).containsExactlyInAnyOrder("shop", "db", "web");

        Loaded prod = Loaded.in("prod", example.folder());
        assertThat(prod.graph().order())
                .extracting(Manifest::name)
                .containsExactlyInAnyOrder("shop", "db", "web", "uploads");
        assertThat(prod.plan("db").resource("instance").type()).isEqualTo("aws:rds/instance:Instance");
        assertThat(Data.mapAt(prod.plan("web").resource("release").input("values")))
                .containsEntry("host", "shop.example.org")
                .containsEntry("replicaCount", 3L)
                .containsEntry("logLevel", "warn");
    }

    /** Files are read on several threads, while the first that needs an environment reads that. */
    @Test
    void anErrorInOneFileHidesNoneInAnother() {
        Workspace shop = new Workspace()
                .write("plinth.yaml", "name: shop")
                .write("environments/dev.yaml", "modules: {vpc: {default: {region: fra1}}}")
                .write("a.yaml", Workspace.manifest("DigitalOceanVpc", "net", "descripton: a"));
        for (int i = 0; i < 200; i++) {
            shop.write("broken-" + i + ".yaml", "apiVersion: plinth.dev/v1\nkind: [");
        }

        for (int run = 0; run < 10; run++) {
            assertThat(Loaded.inEveryEnvironment(shop.folder()).codes()).contains("error unknown-field");
        }
    }
}
