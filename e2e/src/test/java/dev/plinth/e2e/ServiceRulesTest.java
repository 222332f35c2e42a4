package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a cloud would refuse is said first. Offline, or at the sandbox level, where the providers are simulated. */
class ServiceRulesTest {
    private static final String CLUSTER = """
            apiVersion: plinth.dev/v1
            kind: DigitalOceanKubernetesCluster
            metadata: {name: main}
            spec:
              kubernetesVersion: 1.31.9-do.2
              highlyAvailable: true
              manageVersion: true
              clusterName: main
              region: nyc3
              vpc: net
              defaultNodePool: {size: c-4, nodeCount: 3}
            """;
    private static final String DATABASE = """
            apiVersion: plinth.dev/v1
            kind: Database
            metadata: {name: db}
            spec:
              size: 100
              engine: postgres
              version: 16
              provider: aws
              instanceClass: db.t3.micro
              securityIPs: [10.0.0.0/18]
            """;
    private static final String ON_DIGITALOCEAN =
            DATABASE.replace("aws", "digitalocean\n  region: fra1").replace("db.t3.micro", "db-s-2vcpu-4gb");

    private final Workspace project = new Workspace();

    private void makeRefusedEdits() {
        project.edit("cluster.yaml", "1.31.9", "1.34.1")
                .edit("cluster.yaml", "highlyAvailable: true", "highlyAvailable: false")
                .edit("db.yaml", "100", "105");
    }

    private static void assertRefused(Run run) {
        assertThat(run.failed().err())
                .contains("cluster.yaml:5:22: error", "Deploy 1.32 first", "cluster.yaml:6:20: error")
                .contains("db.yaml:5:9: error", "give 110 or more")
                .doesNotContain("delete", "replace");
    }

    @Test
    void diffStopsARefusedChange() {
        project.write("cluster.yaml", CLUSTER).write("db.yaml", DATABASE);
        project.shell("cp -r . ../old").succeeded();
        makeRefusedEdits();

        assertRefused(project.plinth("diff ../old ."));
    }

    @Test
    @Tag("long")
    void upStopsARefusedChangeAndItsHintLeadsOn() {
        project.write("cluster.yaml", CLUSTER).write("db.yaml", DATABASE);
        project.plinth("up --sandbox --yes .").succeeded();
        makeRefusedEdits();

        assertRefused(project.plinth("up --sandbox --yes ."));

        // As after an upgrade that DigitalOcean has forced.
        project.write("cluster.yaml", CLUSTER.replace("1.31.9", "1.33.1").replace("Version: true", "Version: false"))
                .edit("db.yaml", "105", "110");
        project.plinth("up --sandbox --yes .").succeeded();
        project.write("cluster.yaml", CLUSTER.replace("1.31.9", "1.34.1"));
        project.plinth("up --sandbox --yes .").succeeded();
    }

    @Test
    @Tag("long")
    void thePlatformProgramStopsARefusedChange() throws IOException {
        try (Stack stack = Stack.inSandbox(Stack.platformIn(Scratch.folder()))) {
            String config = Scratch.read(stack.configFile()) + """
                    config:
                      site:kubernetes_cluster:
                        {enabled: true, cluster_name: main, region: nyc3, kubernetes_version: 1.33.1-do.0, vpc: net,
                         default_node_pool: {size: c-4, node_count: 3}, highly_available: true}
                    """;
            Scratch.write(stack.configFile(), config);
            stack.pulumi("up", "--yes", "--skip-preview").succeeded();
            Scratch.write(stack.configFile(), config.replace("available: true", "available: false"));

            assertThat(stack.pulumi("up", "--yes", "--skip-preview").failed().output())
                    .containsPattern("yaml:\\d+:\\d+: error.*never turns a highly available control plane off")
                    .doesNotContain("ALLOW_REPLACE");
        }
    }

    @Test
    void twoEnvironmentsNeedTwoNamesForAVpc() {
        project.write("net.yaml", Workspace.vpc("net", List.of()))
                .write("environments/dev.yaml", "")
                .write("environments/prod.yaml", "");
        String clash = "DigitalOceanVpc/net@dev and DigitalOceanVpc/net@prod both name their DigitalOcean VPC 'net'";

        assertThat(project.plinth("plan --env dev .").succeeded().err()).contains("net.yaml:4:18: warning", clash);
        assertThat(project.plinth("validate --strict --env dev .").failed().out())
                .contains(clash);

        project.write("environments/prod.yaml", "modules: {DigitalOceanVpc: {default: {vpcName: net-prod}}}");
        project.plinth("validate --strict .").succeeded();
        assertThat(project.plinth("plan --env prod .").succeeded().out()).contains("net-prod");
    }

    @Test
    void anEnvironmentsRegionIsCheckedForADatabase() {
        project.write("db.yaml", DATABASE).write("environments/prod.yaml", "aws: {region: us-wset-2}");

        assertThat(project.plinth("validate --env prod .").failed().out())
                .contains("the environment's 'us-wset-2' is not an AWS region", "Did you mean 'us-west-2'?");
    }

    @Test
    @Tag("long")
    void aDatabaseThatGotOtherStorageSaysWhatToWrite() throws IOException {
        try (Stack stack = Stack.inSandbox("multi/database")) {
            stack.up(ON_DIGITALOCEAN).succeeded();
            // Stands in for a resize: the output, which follows the input in state, becomes the class's own storage.
            Path state = Scratch.folder().resolve("state.json");
            Scratch.write(
                    state,
                    stack.pulumi("stack", "export").succeeded().out().replaceFirst("(?s)(.*)102400", "$1143360"));
            stack.pulumi("stack", "import", "--file", state.toString()).succeeded();

            assertThat(stack.up(ON_DIGITALOCEAN).failed().output())
                    .contains("STACK_INPUT:5:9: error", "with 140 GB and not 100", "Write size: 140");
            stack.up(ON_DIGITALOCEAN.replace("100", "140")).succeeded();
        }
    }

    @Test
    void anEnvironmentTiesADatabaseToItsAccount() {
        project.write("db.yaml", DATABASE)
                .write("environments/prod.yaml", "aws: {region: eu-west-1, accountId: '012345678901'}");

        assertThat(project.plinth("plan --env prod .").succeeded().out())
                .containsPattern("allowedAccountIds.*\\s*.*012345678901");
    }
}
