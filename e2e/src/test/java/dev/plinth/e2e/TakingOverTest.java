package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Loaded.KINDS;
import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What adopting, importing and renaming do without an engine. */
class TakingOverTest {
    private static final String VPC = "region: fra1, vpcName: net";
    private static final String CLUSTER =
            "clusterName: main, region: fra1, kubernetesVersion: 1.33.1-do.0, defaultNodePool: {size: s-2vcpu-4gb, nodeCount: 1}, vpc: ";
    private static final String ID = "5a4981aa-9653-4bd1-bef5-d6bff52042e4";

    private final Workspace shop = new Workspace().write("plinth.yaml", "name: shop");

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            adopt: 12 => wrong-type
            adopt: '' => wrong-type
            adopt: ~ => wrong-type
            adopt: {} => wrong-type
            adopt: [a] => wrong-type
            adopt: {vpc: {id: a}} => wrong-type
            adopt: {$expr: '${env}'} => expression
            adopt: <vpc-id> => placeholder
            movedFrom: net => move
            movedFrom: shop/net => move
            movedFrom: other => move
            movedFrom: DigitalOceanVpc/a/b => rule.moved_from
            movedFrom: Old => rule.moved_from
            """)
    void aSlipIsRefusedOffline(String metadata, String code) {
        shop.write(
                "a.yaml",
                manifest("DigitalOceanVpc", "net, " + metadata, VPC)
                        + manifest("DigitalOceanVpc", "other", "region: fra1"));

        assertThat(Loaded.at(shop.folder()).codes()).containsExactly("error " + code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{valueFrom: {name: net}}", "{$expr: '${DigitalOceanVpc.net.vpcId}'}"})
    void aMoveIsNoChangeToWhatRefersToIt(String reference) {
        String cluster = manifest("DigitalOceanKubernetesCluster", "main, dependsOn: [net]", CLUSTER + reference);
        String release = manifest("KubernetesNamespace", "ns", "name: a, targetCluster: {clusterName: main}");
        shop.write("a.yaml", manifest("DigitalOceanVpc", "net", VPC) + cluster + release)
                .commit();

        shop.write("a.yaml", manifest("DigitalOceanVpc", "core, movedFrom: net", VPC) + cluster + release);
        assertThat(Loaded.at(shop.folder()).report()).contains("error[reference]", "was renamed", "Write 'core'");

        shop.write(
                "a.yaml",
                manifest("DigitalOceanVpc", "core, movedFrom: net", VPC)
                        + cluster.replaceAll("\\bnet\\b", "core")
                                .replace("{name: main", "{name: first, movedFrom: main")
                        + release.replace("main", "first"));
        assertThat(shop.plinth("diff --git HEAD").succeeded().out().lines().map(line -> line.replaceAll(" +", " ")))
                .containsExactly(
                        "> move DigitalOceanVpc/core from net", "> move DigitalOceanKubernetesCluster/first from main");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            files => bucketName: uploads => 1 => add metadata.movedFrom: uploads at
            files => bucketName: others => 1 => A rename needs metadata.movedFrom
            files, movedFrom: uploads => versioningEnabled: false => 1 => add to the spec: bucketName: uploads.
            files, movedFrom: uploads => bucketName: others => 1 => spec.bucketName
            files, movedFrom: shop/uploads => bucketName: uploads => 0 => > move
            uploads, adopt: uploads => versioningEnabled: false => 0 => metadata.adopt
            """)
    void diffTellsARenameFromALoss(String metadata, String spec, int status, String shown) {
        shop.write("a.yaml", manifest("AwsS3Bucket", "uploads", "awsRegion: eu-west-1"))
                .commit();

        Run diff = shop.write("a.yaml", manifest("AwsS3Bucket", metadata, "awsRegion: eu-west-1, " + spec))
                .plinth("diff --git HEAD");

        assertThat(diff.output()).contains(shown);
        assertThat(diff.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        files    | .files.bucketId}     | false
        my-files | ['my-files'].bucketId} | false
        files    | .files.bucketArn}    | true
        files    | .files.bucketId}x    | true
        """)
    void anExpressionThatOnlyFollowsAMoveHasNotChanged(String name, String mention, boolean changes) {
        String reader = manifest(
                "KubernetesHelmRelease",
                "web",
                "namespace: a, repo: 'https://charts.example.org', name: web, version: 1.0.0,"
                        + " values: {env: [{value: {$expr: \"${AwsS3Bucket%1$s\"}}]}, secretValues: {url: {$expr: \"s3://${AwsS3Bucket%1$s\"}}");
        String bucket = "awsRegion: eu-west-1, bucketName: uploads";
        shop.write("a.yaml", manifest("AwsS3Bucket", "uploads", bucket) + reader.formatted(".uploads.bucketId}"))
                .commit();

        shop.write(
                "a.yaml", manifest("AwsS3Bucket", name + ", movedFrom: uploads", bucket) + reader.formatted(mention));

        assertThat(shop.plinth("diff --git HEAD").succeeded().out().lines()).hasSize(changes ? 3 : 1);
    }

    @Test
    void aDotInAFormerNameStandsForNoOtherLetter() {
        String role = "trustedServices: [eks.amazonaws.com]";
        String files = manifest("AwsIamRole", "axb", role)
                + manifest("AwsS3Bucket", "files, dependsOn: [%s]", "awsRegion: eu-west-1");
        shop.write("a.yaml", manifest("AwsIamRole", "a.b", role) + files.formatted("axb"))
                .commit();

        shop.write("a.yaml", manifest("AwsIamRole", "c, movedFrom: a.b", role) + files.formatted("c"));

        assertThat(shop.plinth("diff --git HEAD").output()).contains("metadata.dependsOn");
    }

    private static String state(String... resources) {
        return Json.pretty(
                Data.parse("x", "{version: 3, deployment: {resources: [" + String.join(", ", resources) + "]}}"));
    }

    private static String resource(String type, String name, String id, String values) {
        return "{urn: 'urn:pulumi:dev::old::%s::%s', type: '%1$s', custom: true, id: '%s', inputs: {%s}, outputs: {%4$s}}"
                .formatted(type, name, id, values);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "metadata:\n  # kept\n  name: web\n",
                "metadata: {name: web}\n",
                "metadata:\n    env: default\n    name: web\n"
            })
    void anotherProgramsStateFillsInTheIds(String metadata) {
        String text = "apiVersion: plinth.dev/v1\nkind: KubernetesHelmRelease\n" + metadata
                + "spec: {namespace: shop, createNamespace: true, repo: 'https://charts.example.org', name: web, version: 1.0.0}\n";
        String release = "kubernetes:helm.sh/v3:Release";
        shop.write("a.yaml", text)
                .write(
                        ".old",
                        state(
                                resource(release, "one", "shop/api", "name: api, namespace: shop"),
                                resource(
                                        release,
                                        "two",
                                        "shop/web",
                                        "name: web, namespace: shop, values: {password: " + Stack.MARKER + "}"),
                                resource("kubernetes:core/v1:Namespace", "ns", "store", "metadata: {name: store}")));

        Run run = shop.plinth("import --from-state .old a.yaml").succeeded();

        assertThat(run.err())
                .contains("does not take one (", "namespace would be named 'shop', but the state has 'store'")
                .doesNotContain(Stack.MARKER);
        assertThat(AdoptedIds.of(Loaded.at(shop.write("a.yaml", run.out()).folder())
                                .only())
                        .byName())
                .isEqualTo(Map.of("release", "shop/web", "namespace", "store"));
        assertThat(run.out())
                .startsWith(text.substring(0, text.indexOf("name: web")))
                .endsWith(text.substring(text.indexOf("name: web")));
    }

    @Test
    void aBucketsSettingsNeedNoIdsAndABadStateHasItsLine() {
        shop.write("a.yaml", manifest("AwsS3Bucket", "files", "awsRegion: eu-west-1"))
                .write(
                        ".old",
                        state(
                                resource("aws:s3/bucket:Bucket", "b", "files", "bucket: files"),
                                resource(
                                        "aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock",
                                        "p",
                                        "files",
                                        "bucket: files")));
        assertThat(Data.at(
                        shop.plinth("import --from-state .old a.yaml --strict --format json")
                                .succeeded()
                                .json(),
                        "adopt"))
                .isEqualTo(Map.of("bucket", "files"));

        for (String bad : List.of("", "[]", "null", "{}", "{\n\"a\": \"" + Stack.MARKER + "\" \"")) {
            assertThat(shop.write(".old", bad)
                            .plinth("import --from-state .old a.yaml")
                            .failed()
                            .err())
                    .contains(bad.contains("\n") ? ".old:2:" : ".old:1:", "pulumi stack export")
                    .doesNotContain(Stack.MARKER);
        }
    }

    /** The provider's reply is simulated: each pair is the end of a type and its outputs.  It writes a.yaml. */
    private ImportContext imported(String kindName, String id, String... replies) throws IOException {
        Kind kind = KINDS.find(kindName).orElseThrow();
        ImportContext context = new ImportContext(
                id,
                Map.of(),
                Map.of("DIGITALOCEAN_TOKEN", "t", "AWS_REGION", "eu-west-1"),
                (pulumiPackage, settings, ids) -> ids.stream()
                        .flatMap(sought -> Stream.of(replies)
                                .map(reply -> reply.split(" ", 2))
                                .filter(reply -> sought.getKey().endsWith(":" + reply[0]))
                                .map(reply -> new StoredResource(
                                        Json.object("type", sought.getKey(), "outputs", Data.parse("x", reply[1])))))
                        .toList());
        shop.write(
                "a.yaml",
                Yaml.write(context.toManifest(kind, Optional.of("it"), ((KindModule) kind).importSpec(context))));
        return context;
    }

    /** Each input that the imported manifest plans is what was read. */
    private void assertPlansWhatExists(String resource, String outputs, String... others) {
        Map<String, Object> inputs = Data.mapAt(
                Loaded.at(shop.folder()).plan("it").resource(resource).inputs());
        inputs.keySet().removeAll(List.of(others));
        assertThat(Data.mapAt(Data.parse("x", outputs))).containsAllEntriesOf(inputs);
    }

    @Test
    void theDigitalOceanKindsSayWhatExists() throws IOException {
        String vpc = "{name: Main.net, region: fra1, ipRange: 10.1.0.0/20, description: ours}";
        imported("DigitalOceanVpc", ID, "Vpc " + vpc);
        assertPlansWhatExists("vpc", vpc);

        String pool = "{name: batch, clusterId: " + ID
                + ", size: s-2vcpu-4gb, autoScale: true, minNodes: 1, maxNodes: 5, nodeCount: 3, tags: [a], taints: [{key: k, value: v, effect: NoSchedule}]}";
        imported("DigitalOceanKubernetesNodePool", ID, "KubernetesNodePool " + pool);
        assertPlansWhatExists("node-pool", pool, "labels");

        String cluster = "{name: main, region: fra1, version: 1.33.1-do.0, vpcUuid: " + ID
                + ", ha: true, autoUpgrade: true, surgeUpgrade: false, tags: [a], maintenancePolicy: {day: any, startTime: '03:00'},"
                + " controlPlaneFirewall: {enabled: true, allowedAddresses: [203.0.113.0/24]}, routingAgent: {enabled: true},"
                + " nodePool: {name: front, size: s-2vcpu-4gb, actualNodeCount: 2}}";
        assertThat(String.join(
                        "\n",
                        imported("DigitalOceanKubernetesCluster", ID, "KubernetesCluster " + cluster)
                                .notes()))
                .contains("renames its pool front", "routingAgent");
        assertPlansWhatExists("cluster", cluster, "nodePool", "registryIntegration");
        assertThat(Data.at(Loaded.at(shop.folder()).spec("it"), "defaultNodePool", "nodeCount"))
                .isEqualTo(2L);

        String database =
                "{engine: mysql, version: '8', region: fra1, size: db-s-1vcpu-1gb, storageSizeMib: '20480', privateNetworkUuid: "
                        + ID + "}";
        assertThat(imported(
                                "Database",
                                ID,
                                "DatabaseCluster " + database,
                                "DatabaseFirewall {rules: [{type: ip_addr, value: 10.0.0.0/18}, {type: tag, value: web}]}")
                        .notes())
                .anyMatch(note -> note.contains("takes the tag web out of its firewall"));
        assertPlansWhatExists("database", database, "nodeCount", "tags");
        assertThat(Loaded.at(shop.folder()).plan("it").resource("database").ignoreChanges())
                .contains("nodeCount");
    }

    @Test
    void aBucketsRulesComeWholeOrNotAtAll() throws IOException {
        String bucket = "BucketV2 {region: eu-west-1, arn: 'arn:aws:s3:::files'}";
        String rule =
                "{id: old, status: Enabled, filter: {prefix: a/}, transitions: [{days: 40, storageClass: GLACIER}], expiration: {days: 400}}";
        String encryption =
                "{rules: [{bucketKeyEnabled: true, applyServerSideEncryptionByDefault: {sseAlgorithm: 'aws:kms', kmsMasterKeyId: 'arn:aws:kms:eu-west-1:123456789012:alias/k'}}]}";
        String replication =
                "{role: 'arn:aws:iam::123456789012:role/r', rules: [{id: replication, status: Enabled, priority: 2, filter: {prefix: a/},"
                        + " deleteMarkerReplication: {status: Disabled}, destination: {bucket: 'arn:aws:s3:::copy', storageClass: ONEZONE_IA}}]}";
        imported(
                "AwsS3Bucket",
                "files",
                bucket,
                "BucketLifecycleConfigurationV2 {rules: [" + rule + "]}",
                "BucketServerSideEncryptionConfigurationV2 " + encryption);
        assertPlansWhatExists("lifecycle", "{rules: [" + rule + "]}", "bucket");
        assertPlansWhatExists("encryption", encryption, "bucket");

        ImportContext context = imported(
                "AwsS3Bucket",
                "files",
                bucket,
                "BucketVersioningV2 {versioningConfiguration: {status: Enabled}}",
                "BucketReplicationConfig " + replication,
                "BucketPolicy {policy: '{\"Statement\": []}'}",
                "BucketLifecycleConfigurationV2 {rules: [" + rule
                        + ", {id: tagged, status: Enabled, filter: {tag: {key: a, value: b}}, expiration: {days: 1}}]}");

        assertPlansWhatExists("replication", replication, "bucket");
        assertThat(Loaded.at(shop.folder()).spec("it"))
                .as("without its filter, a rule would expire every object")
                .doesNotContainKey("lifecycleRules");
        assertThat(String.join("\n", context.notes()))
                .contains("its lifecycle, since the kind cannot express filter.tag.key", "its policy");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            import KubernetesMultus x => 1 => has no importer
            import AwsS3Bucket x => 1 => --set awsRegion=REGION
            import AwsS3Bucket x --set regoin=a => 1 => no plain field
            import KubernetesHelmRelease web => 1 => NAMESPACE/NAME
            import DigitalOceanVpc x => 1 => DIGITALOCEAN_TOKEN is not set
            import AwsS3Bucket => 2 => Give KIND and ID
            forget a.yaml => 2 => --only KIND/NAME
            """)
    void theCommandsSayWhatTheyLack(String arguments, int status, String message) {
        Run run = shop.write("a.yaml", manifest("DigitalOceanVpc", "net", VPC))
                .plinth(arguments)
                .failed();

        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(status);
    }
}
