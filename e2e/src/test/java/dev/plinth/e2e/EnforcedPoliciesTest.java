package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Policies under the real engine, by the command and by plain Pulumi. Sandbox level: the providers are simulated. */
@Tag("engine")
class EnforcedPoliciesTest {
    private static final String NET = manifest("DigitalOceanVpc", "net", "region: nyc3");
    private static final String RECORDS =
            "domainName: example.org, records: [{name: www, type: A, values: [192.0.2.1]}%s]";
    private static final String MAIL = ", {name: mail, type: A, values: [192.0.2.2]}";

    private final Workspace project = new Workspace().write("plinth.yaml", "name: shop\n");

    /** Each rule has its id for its message. */
    static String policy(String... rules) {
        return "apiVersion: plinth.dev/v1\nkind: Policy\nmetadata: {name: p}\nspec:\n  rules:\n"
                + Stream.of(rules)
                        .map(rule -> "    - {id: %s, message: %s}\n".formatted(rule, rule.replaceFirst(",.*", "")))
                        .collect(joining());
    }

    private void rules(String... rules) {
        project.write("policies/p.yaml", policy(rules));
    }

    private Stack plain(String module) {
        return Stack.inSandbox(module)
                .with("STACK_INPUT_FILE", project.folder().resolve("a.yaml").toString());
    }

    private static Run up(Stack stack) {
        return stack.pulumi("up", "--yes", "--skip-preview", "--diff");
    }

    @Test
    void plainPulumiIsRefusedByEachSortOfRule() throws IOException {
        project.write(
                        "a.yaml",
                        manifest("DigitalOceanDnsZone", "zone, exemptions: {p.small: agreed}", RECORDS.formatted(MAIL)))
                .write("b.yaml", NET);
        String kept = "kept, changes: [delete, replace], expression: 'false'";
        try (Stack stack = plain("digitalocean/dns-zone")) {
            rules("alone, kinds: [DigitalOceanDnsZone], expression: size(manifests.DigitalOceanVpc) == 0");
            assertThat(up(stack).failed().output()).contains("error[policy.p.alone]: DigitalOceanDnsZone/zone: alone");

            rules("www, resources: ['digitalocean:index/dnsRecord:DnsRecord'], expression: inputs.name == 'www'");
            assertThat(up(stack).failed().output()).contains("error[policy.p.www]", "The stack was not changed");

            rules(kept, "small, kinds: ['*'], expression: 'false', exemptable: true");
            assertThat(up(stack).succeeded().output())
                    .containsOnlyOnce("is exempt from 'small': agreed")
                    .doesNotContain("warning: ");

            project.edit("a.yaml", MAIL, "");
            assertThat(up(stack).failed().output())
                    .contains("error[policy.p.kept]: DigitalOceanDnsZone/zone: delete ", "The stack was not changed")
                    .doesNotContain("may change");
        }
    }

    @Test
    @Tag("long")
    void plainPulumiPassesAnUnchangedInputAndCannotTellAnUpdate() throws IOException {
        project.write("a.yaml", NET);
        rules("kept, changes: [replace], expression: 'false'");
        try (Stack stack = plain("digitalocean/vpc")) {
            up(stack).succeeded();
            stack.pulumi("up", "--yes").succeeded();
            project.edit("a.yaml", "nyc3", "nyc3, description: ours");
            assertThat(up(stack).failed().output()).contains("error[policy.p.kept]", "Deploy it with `plinth up`");
        }
    }

    @Test
    void aValueIsDecidedAtApplyAndNothingIsDeletedInProd() {
        project.write(
                "a.yaml",
                manifest("DigitalOceanVpc", "net, env: prod", "region: nyc3")
                        + manifest(
                                "DigitalOceanVpc",
                                "next, env: prod",
                                "region: nyc3, description: {$expr: '${DigitalOceanVpc.net.vpc_id}'}"));
        rules(
                "plain, kinds: [DigitalOceanVpc], expression: spec.description == ''",
                "kept, changes: [delete], when: env == 'prod', expression: 'false'");
        Run up = project.plinth("up --sandbox --yes --format json .").failed();
        assertThat(Workspace.statuses(up)).isEqualTo(Map.of("net", "deployed", "next", "failed"));
        assertThat(Data.listAt(up.json(), "diagnostics"))
                .extracting(problem -> Data.textAt(problem, "message"))
                .containsExactly("DigitalOceanVpc/next: plain");

        assertThat(project.plinth("destroy --sandbox --yes .").failed().err())
                .contains("error[policy.p.kept]: DigitalOceanVpc/net: delete vpc");
        assertThat(project.sandboxState("shop.DigitalOceanVpc.net").resolveSibling("prod.json"))
                .exists();
    }

    @Test
    @Tag("long")
    void aSiblingsIdIsDecidedAsItIsRegistered() {
        project.write("a.yaml", manifest("AwsS3Bucket", "logs", "awsRegion: eu-west-1"));
        rules(
                "late, resources: ['aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock'], expression: inputs.bucket == 'other'");
        assertThat(project.plinth("plan .").succeeded().err()).contains("note[policy.p.late]");
        assertThat(project.plinth("up --sandbox --yes .").failed().err())
                .containsOnlyOnce("error[")
                .contains("error[policy.p.late]");
    }

    @Test
    @Tag("long")
    void aViolationShowsInEveryReportAndSavesNoPlan() {
        project.write("a.yaml", NET);
        rules("west, resources: ['digitalocean:index/vpc:Vpc'], expression: inputs.region == 'sfo3'");
        assertThat(project.plinth("plan --format github .").failed().out()).contains("::error file=a.yaml,line=4,");
        assertThat(project.plinth("preview --sandbox --format sarif .").failed().out())
                .contains("policy.p.west");
        String saved = project.home().resolve("plan.json").toString();
        assertThat(project.plinth("preview --sandbox --format markdown --out " + saved + " .")
                        .failed()
                        .out())
                .contains("**1 policy violation, 0 exemptions.**", "create");
        project.edit("policies/p.yaml", "sfo3", "nyc3");
        project.plinth("up --sandbox --yes --plan " + saved + " .").failed();

        project.plinth("preview --sandbox --out " + saved + " .").succeeded();
        project.edit("policies/p.yaml", "nyc3", "sfo3");
        assertThat(project.plinth("up --sandbox --yes --plan " + saved + " .")
                        .failed()
                        .err())
                .contains("error[policy.p.west]", "Nothing was changed");
    }

    @Test
    @Tag("long")
    void aLifecycleCheckCleansUpAndViolationsStopNoLook() {
        project.write("a.yaml", NET);
        rules("frozen, changes: [update, delete], expression: 'false'");
        project.plinth("lifecycle --sandbox --yes .").succeeded();
        project.plinth("up --sandbox --yes .").succeeded();
        rules("frozen, changes: ['*'], expression: 'false'", "none, kinds: ['*'], expression: 'false'");
        for (String command : List.of("status", "outputs", "refresh", "forget --yes --only net")) {
            project.plinth(command + " --sandbox .").succeeded();
        }
    }

    @Test
    void aMistypedResourceTypeIsRefused() {
        project.write("a.yaml", NET);
        rules(
                "right, expression: 'true', resources: ['aws:rds/instance:Instance', 'digitalocean:index/vpc:Vpc', 'kubernetes:core/v1:Service',"
                        + " 'kubernetes:networking.k8s.io/v1:Ingress', 'kubernetes:cert-manager.io/v1:Certificate', 'random:index/randomId:RandomId']",
                "wrong, expression: 'true', resources: ['aws:rds/instance:Instanse', 'aws:rds:Instance', 'digitalocean:index/vpc:VPC',"
                        + " 'kubernetes:core/v1:Deployment', 'aws:rds/nothing:Nothing']");
        assertThat(project.plinth("validate .").failed().out())
                .contains(
                        "policies/p.yaml:7:",
                        "Did you mean 'aws:rds/instance:Instance'?",
                        "Did you mean 'digitalocean:index/vpc:Vpc'?",
                        "Did you mean 'kubernetes:apps/v1:Deployment'?",
                        "5 errors")
                .doesNotContain("p.right");
    }

    @Test
    void aTypeIsCheckedInAComparisonAndAgainstItsSuccessor() {
        project.write("a.yaml", NET);
        rules(
                "slip, changes: [delete], expression: \"change.type != 'aws:sqs/queue:Qeue'\"",
                "old, expression: 'true', resources: ['aws:s3/bucket:Bucket']");

        assertThat(project.plinth("validate .").failed().out())
                .contains(
                        "Did you mean 'aws:sqs/queue:Queue'?",
                        "some kinds make aws:s3/bucketV2:BucketV2",
                        "1 error, 1 warning");
        rules("both, expression: 'true', resources: ['aws:s3/bucket:Bucket', 'aws:s3/bucketV2:BucketV2']");
        project.plinth("validate --strict .").succeeded();
    }

    @Test
    void aMistypedInputIsRefused() {
        String queue = "resources: ['aws:sqs/queue:Queue'], expression: ";
        String pods = "resources: ['kubernetes:apps/v1:Deployment', 'kubernetes:batch/v1:CronJob'], expression: ";
        project.write("a.yaml", NET);
        rules(
                "right, " + queue
                        + "\"has(inputs.tags.any) && inputs.?delaySeconds.hasValue() && inputs[?'later'].hasValue()\"",
                "either, " + pods + "'has(inputs.spec.jobTemplate) || has(inputs.spec.template.spec.hostNetwork)'",
                "any, resources: ['aws:*'], expression: has(inputs.anything)",
                "queue, " + queue + "'inputs.?delaySecond.orValue(0) < 3'",
                "pods, resources: ['kubernetes:apps/v1:Deployment'], expression: has(inputs.spec.template.spec.hostNetwrok)",
                "vpc, resources: ['digitalocean:index/vpc:Vpc'], expression: has(inputs.ipRnage)");

        assertThat(project.plinth("validate .").failed().out())
                .contains(
                        "Did you mean 'delaySeconds'?",
                        "Did you mean 'hostNetwork'?",
                        "Did you mean 'ipRange'?",
                        "3 errors");
    }

    private static final String SITE = """
            apiVersion: plinth.dev/v1
            kind: Blueprint
            metadata: {name: web-service}
            spec:
              kind: WebService
              inputs:
                spare: {type: bool, default: false}
              manifests:
                net: {kind: DigitalOceanVpc, spec: {region: nyc3, vpcName: main}}
                spare: {kind: DigitalOceanVpc, when: inputs.spare, spec: {region: nyc3, vpcName: spare}}
            """;

    @Test
    @Tag("long")
    void aChildThatDisappearsIsAGuardedDeletion() {
        project.write("blueprints/web.yaml", SITE).write("a.yaml", manifest("WebService", "shop", "spare: true") + NET);
        assertThat(Workspace.statuses(project.plinth("up --sandbox --yes --format json --only WebService/shop .")
                        .succeeded()))
                .containsOnlyKeys("shop-net", "shop-spare");

        project.write("b.yaml", manifest("DigitalOceanVpc", "shop-net", "region: nyc3, vpcName: main"));
        assertThat(project.plinth("up --sandbox --yes b.yaml").failed().err())
                .contains("the stack of DigitalOceanVpc/shop-net belongs to WebService/shop");
        project.shell("rm b.yaml").succeeded();

        project.write("a.yaml", manifest("WebService", "shop", ""));
        assertThat(project.plinth("preview --sandbox a.yaml").succeeded().err())
                .contains(
                        "WebService/shop no longer has the child DigitalOceanVpc/shop-spare, which is still deployed");
        assertThat(project.plinth("up --sandbox --yes --prune .").failed().err())
                .contains("so pruning would delete its stack");
        String prune = "up --sandbox --yes --prune --allow-replace DigitalOceanVpc/shop-spare .";
        rules("kept, changes: [delete], expression: 'false', exemptable: true");
        assertThat(project.plinth(prune).failed().err()).containsPattern("a.yaml:\\d+:\\d+: error\\[policy.p.kept]");
        assertThat(project.sandboxState("shop.DigitalOceanVpc.shop-spare")).exists();
        project.write("a.yaml", manifest("WebService", "shop, exemptions: {p.kept: unused}", ""));
        project.plinth(prune).succeeded();
        assertThat(project.sandboxState("shop.DigitalOceanVpc.shop-spare")).doesNotExist();
    }

    private List<String> previewedActions() {
        return Data.listAt(
                        project.plinth("preview --sandbox --format json .")
                                .succeeded()
                                .json(),
                        "results")
                .stream()
                .flatMap(result -> Data.listAt(result, "changes").stream())
                .map(change -> Data.textAt(change, "action"))
                .toList();
    }

    @Test
    @Tag("long")
    void anInstanceTakesInAManifestAndIsRenamedWithItsChildren() {
        project.write("blueprints/web.yaml", SITE)
                .write("a.yaml", manifest("DigitalOceanVpc", "old", "region: nyc3, vpcName: main"));
        project.plinth("up --sandbox --yes .").succeeded();
        project.write("a.yaml", manifest("WebService", "shop, movedFrom: {net: old}", ""));
        assertThat(previewedActions()).isEmpty();
        project.plinth("destroy --sandbox --yes .").succeeded();

        project.write("a.yaml", manifest("WebService", "shop", "spare: true"))
                .plinth("up --sandbox --yes .")
                .succeeded();
        project.write("a.yaml", manifest("WebService", "store, movedFrom: shop", "spare: true"));
        assertThat(previewedActions()).containsExactly("move", "move");
        project.plinth("up --sandbox --yes --prune .").succeeded();
        assertThat(project.sandboxState("shop.DigitalOceanVpc.store-spare")).exists();
        assertThat(project.sandboxState("shop.DigitalOceanVpc.shop-spare")).doesNotExist();
    }
}
