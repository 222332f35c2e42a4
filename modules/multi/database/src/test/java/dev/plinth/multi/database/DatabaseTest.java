package dev.plinth.multi.database;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import dev.plinth.v1.ProviderDefaults;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    private static final String AWS = """
            engine: postgres
            version: 16
            provider: aws
            size: 20
            instanceClass: db.t3.micro
            securityIPs: [10.0.0.0/18]
            """;
    private static final String DIGITALOCEAN =
            AWS.replace("aws", "digitalocean").replace("db.t3.micro", "db-s-1vcpu-1gb") + "region: fra1\n";
    private static final String KUBERNETES = "engine: postgres\nversion: 16\nprovider: kubernetes\nsize: 20\n";

    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void eachProviderUsesOnlyItsOwnPluginAndGivesTheSameOutputs() {
        Map.of("aws", AWS, "digitalocean", DIGITALOCEAN, "kubernetes", KUBERNETES)
                .forEach((plugin, spec) -> {
                    Trial trial = trial(spec);
                    Plan plan = trial.plan();

                    assertThat(trial.summary()).isEmpty();
                    assertThat(plan.resources())
                            .allMatch(resource -> resource.type().startsWith(plugin + ":")
                                    || resource.type().equals("pulumi:providers:" + plugin));
                    assertThat(plan.outputs()).containsOnlyKeys("host", "port", "user", "database", "password", "url");
                    assertThat(plan.outputs().get("url")).isInstanceOf(Plan.Hidden.class);
                    assertThat(plan.outputs().get("password")).isInstanceOf(Plan.Hidden.class);
                    assertThat(trial(spec).plan()).isEqualTo(plan);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"securityIPs", "security_ips"})
    void securityIPsKeepsItsSpelling(String key) {
        assertThat(Data.listAt(trial(AWS.replace("securityIPs", key)).manifest().toData(), "spec", "securityIPs"))
                .isEqualTo(List.of("10.0.0.0/18"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0/0", "0.0.0.0/1", "128.0.0.0/1", "8.0.0.0/7"})
    void refusesToAdmitTheInternet(String range) {
        assertThat(trial(AWS.replace("10.0.0.0/18", range)).summary())
                .containsExactly("error rule.open_to_the_world spec.securityIPs[0]");
    }

    @Test
    void refusesADigitalOceanNetworkOnAws() {
        assertThat(trial(AWS + "vpc: {valueFrom: {kind: DigitalOceanVpc, name: net}}\nsubnets: [subnet-0a, subnet-0b]")
                        .summary())
                .containsExactly("error rule.vpc.aws spec.vpc");
    }

    @Test
    void removingTheLastRangeOnAwsRevokesIt() {
        Trial trial = trial(AWS.replace("10.0.0.0/18", ""));

        assertThat(trial.summary()).containsExactly("warning rule.security_ips.nobody spec.securityIPs");
        assertThat(trial.plan().resource("security-group").input("ingress")).isEqualTo(List.of());
    }

    @ParameterizedTest
    @CsvSource({"'', us-east-2", "region: eu-west-1, eu-west-1"})
    void takesTheAwsProfileAndAMissingRegionFromTheEnvironment(String more, String region) {
        Manifest read = trial(AWS + more).manifest();
        ProviderDefaults providers = ProviderDefaults.newBuilder()
                .setAws(ProviderDefaults.Aws.newBuilder().setProfile("prod").setRegion("us-east-2"))
                .build();
        Manifest manifest = new Manifest(
                read.kind(),
                read.metadata(),
                read.spec(),
                read.providerConfig(),
                read.context(),
                providers,
                read.layers(),
                read.release(),
                read.links(),
                read.document());

        assertThat(Planner.plan(manifest, new Diagnostics())
                        .orElseThrow()
                        .resource("aws")
                        .inputs())
                .contains(entry("profile", "prod"), entry("region", region));
    }

    @ParameterizedTest
    @CsvSource({
        "db, db-",
        "1st--db, db-1st-db-",
        "a-name-that-is-far-too-long-for-the-instance, a-name-that-is-far-too-long-for-the-"
    })
    void makesANameThatRdsAccepts(String name, String prefix) {
        Trial trial = Trial.of(
                new Registration(),
                "apiVersion: plinth.dev/v1\nkind: Database\nmetadata: {name: " + name + "}\nspec:\n" + AWS.indent(2));

        assertThat(trial.plan().resource("instance").input("identifierPrefix")).isEqualTo(prefix);
    }

    @ParameterizedTest
    @CsvSource({"postgres, 16.4, pg, 16", "mysql, 8.0, mysql, 8", "mysql, 8.4.3, mysql, 8.4"})
    void usesDigitalOceansNames(String engine, String version, String slug, String series) {
        Plan plan = trial(DIGITALOCEAN.replace("postgres", engine).replace("16", version))
                .plan();

        assertThat(plan.resource("database").inputs()).contains(entry("engine", slug), entry("version", series));
    }

    @ParameterizedTest
    @CsvSource({
        "engine, postgres, mysql, true",
        "provider, aws, kubernetes, true",
        "version, 16, 15, true",
        "version, 9.6, 16, false",
        "size, 100, 20, true",
        "size, 20, 100, false",
        "region, eu-west-1, eu-west-2, true",
        "vpc, {value: vpc-1}, {value: vpc-2}, true",
        "namespace, {value: a}, {value: b}, true",
        "targetCluster, {clusterName: a}, {clusterName: b}, true",
        "instanceClass, db.t3.micro, db.t3.large, false",
        "securityIPs, [10.0.0.1], [10.0.0.2], false"
    })
    void marksTheChangesThatLoseData(String field, String before, String after, boolean destructive) {
        Function<String, @Nullable Object> manifest =
                value -> Data.parse("a.yaml", "spec: {" + field + ": " + value + "}");

        assertThat(Changes.between(new Registration(), manifest.apply(before), manifest.apply(after)))
                .singleElement()
                .matches(change -> change.hazard().isPresent() == destructive);
    }

    private static String spec(String provider, String more) {
        Map<String, @Nullable Object> spec = Data.mapAt(
                Data.parse("spec.yaml", Map.of("aws", AWS, "do", DIGITALOCEAN).getOrDefault(provider, KUBERNETES)));
        spec.putAll(Data.mapAt(Data.parse("more.yaml", "{" + more + "}")));
        return Json.compact(spec);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aws | size: 100      | size: 109      | update spec.size refused
            aws | size: 100      | size: 110      | update spec.size
            aws | size: 25       | size: 27       | update spec.size refused
            aws | size: 25       | size: 28       | update spec.size
            aws | size: 100      | size: 20       | update spec.size refused
            do  | size: 100      | size: 105      | update spec.size
            do  | size: 100      | size: 20       | update spec.size refused
            k8s | size: 100      | size: 105      | update spec.size
            k8s | size: 100      | size: 20       | replace spec.size guarded
            aws | size: 100      | size: 105, engine: mysql, version: '16.0' | replace spec.engine guarded; update spec.version; update spec.size
            aws | version: '16.4' | version: 16     | update spec.version
            do  | version: '16.4' | version: 16     | update spec.version
            k8s | version: '16.4' | version: 16     | update spec.version
            aws | version: '16.4' | version: '16.2' | update spec.version refused
            do  | version: '16.4' | version: '16.2' | update spec.version
            do  | version: 16     | version: 15     | update spec.version refused
            k8s | version: '16.4' | version: '16.2' | update spec.version
            k8s | version: '9.6'  | version: '9.5'  | replace spec.version guarded
            k8s | engine: mysql, version: 8.0.30 | engine: mysql, version: 8.0.20 | replace spec.version guarded
            k8s | version: '16.4' | version: 15     | replace spec.version guarded
            k8s | engine: mysql, version: 8.4.3 | engine: mysql, version: '8.4' | update spec.version
            k8s | engine: mysql, version: 8.4.3 | engine: mysql, version: '8.0' | replace spec.version guarded
            aws | region: eu-west-1    | region: eu-west-2    | replace spec.region guarded
            do  | region: fra1         | region: ams3         | update spec.region
            do  | region: fra1, vpc: a | region: ams3, vpc: a | replace spec.region guarded
            k8s | region: a            | region: b            | update spec.region
            aws | namespace: a         | namespace: b         | update spec.namespace
            k8s | namespace: a         | namespace: b         | replace spec.namespace guarded
            aws | size: 20                | highlyAvailable: true   | update spec.highlyAvailable
            aws | highlyAvailable: true   | size: 20                | update spec.highlyAvailable guarded
            do  | instanceClass: db-s-1vcpu-2gb, highlyAvailable: true | instanceClass: db-s-1vcpu-2gb | update spec.highlyAvailable guarded
            aws | size: 20                | backupRetentionDays: 7  | update spec.backupRetentionDays
            aws | size: 20                | backupRetentionDays: 14 | update spec.backupRetentionDays
            aws | size: 20                | backupRetentionDays: 0  | update spec.backupRetentionDays guarded
            aws | backupRetentionDays: 14 | backupRetentionDays: 10 | update spec.backupRetentionDays guarded
            aws | backupRetentionDays: 14 | size: 20                | update spec.backupRetentionDays guarded
            aws | backupRetentionDays: 0  | size: 20                | update spec.backupRetentionDays
            aws | backupRetentionDays: 0  | backupRetentionDays: 3  | update spec.backupRetentionDays
            aws | adopted: {password: p}, backupRetentionDays: 14 | adopted: {password: p} | update spec.backupRetentionDays
            do  | backupRetentionDays: 7  | size: 20                | update spec.backupRetentionDays
            """)
    void judgesAChangeByItsProvider(String provider, String before, String after, String expected) {
        assertThat(trial(spec(provider, before)).changesTo(trial(spec(provider, after))))
                .containsExactly(expected.split("; "));
    }

    @Test
    void aStandbyAndBackupsReachEachCloud() {
        assertThat(trial(spec("aws", "highlyAvailable: true, backupRetentionDays: 0"))
                        .plan()
                        .resource("instance")
                        .inputs())
                .contains(entry("multiAz", true), entry("backupRetentionPeriod", 0L));
        assertThat(trial(spec("do", "highlyAvailable: true, instanceClass: db-s-1vcpu-2gb, backupRetentionDays: 7"))
                        .plan()
                        .resource("database")
                        .input("nodeCount"))
                .isEqualTo(2L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aws | adopted: {password: p}                     | backupRetentionDays: 9 | instance | backupRetentionPeriod
            do  | adopted: {}, instanceClass: db-s-1vcpu-2gb | highlyAvailable: true  | database | nodeCount
            """)
    void anAdoptedDatabaseKeepsItsOwnUntilTheFieldIsSet(
            String provider, String adopted, String field, String resource, String input) {
        assertThat(trial(spec(provider, adopted)).plan().resource(resource).ignoreChanges())
                .contains(input);
        assertThat(trial(spec(provider, adopted + ", " + field))
                        .plan()
                        .resource(resource)
                        .ignoreChanges())
                .doesNotContain(input);
    }

    @Test
    void sendsTheLeastIopsAndThroughputOnlyFrom400Gb() {
        assertThat(trial(spec("aws", "size: 399")).plan().resource("instance").inputs())
                .doesNotContainKeys("iops", "storageThroughput");
        assertThat(trial(spec("aws", "size: 400")).plan().resource("instance").inputs())
                .contains(entry("iops", 12_000L), entry("storageThroughput", 500L));
    }

    @ParameterizedTest
    @CsvSource({
        "aws, region: us-wset-2, error invalid-content spec.region",
        "aws, region: us-west-9, warning invalid-content spec.region",
        "aws, version: 16.4.1, error rule.version.postgres_release spec.version",
        "do, highlyAvailable: true, error invalid-content spec.highlyAvailable",
        "k8s, version: 9.6.24,"
    })
    void checksWhatTheServiceWouldRefuse(String provider, String more, String problem) {
        assertThat(trial(spec(provider, more)).summary())
                .containsExactlyElementsOf(Stream.ofNullable(problem).toList());
    }

    private static String several(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(joining(", "));
    }

    @ParameterizedTest
    @CsvSource({"aws, 60,", "aws, 61, warning invalid-content spec.securityIPs", "do, 100,"})
    void warnsOfMoreRulesThanASecurityGroupTakes(String provider, int count, String problem) {
        assertThat(trial(spec(provider, "securityIPs: [" + several(count, "10.0.0.%d") + "]"))
                        .summary())
                .containsExactlyElementsOf(Stream.ofNullable(problem).toList());
    }

    @Test
    void labelsMustFitAwsTags() {
        BiFunction<String, String, List<String>> problems = (spec, labels) -> Trial.of(
                        new Registration(),
                        "apiVersion: plinth.dev/v1\nkind: Database\nmetadata: {name: db, labels: {" + labels
                                + "}}\nspec:\n" + spec.indent(2))
                .summary();
        String key128 = "a".repeat(60) + ".org/" + "b".repeat(63);

        assertThat(problems.apply(AWS, several(46, "k%d: v") + ", " + key128 + ": v"))
                .isEmpty();
        assertThat(List.of(several(48, "k%d: v"), "a" + key128 + ": v")).allSatisfy(labels -> {
            assertThat(problems.apply(AWS, labels)).containsExactly("error invalid-content metadata.labels");
            assertThat(problems.apply(KUBERNETES, labels)).isEmpty();
        });
    }
}
