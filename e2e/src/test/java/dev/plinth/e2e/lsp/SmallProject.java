package dev.plinth.e2e.lsp;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.LspClient;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;

/** A project with one of everything that has a name. */
final class SmallProject {
    static final String NETWORK = """
            apiVersion: plinth.dev/v1
            kind: DigitalOceanVpc
            metadata:
              name: net # shared
            spec:
              ipRangeCidr: {$expr: "${vars.network}.0.0/20"}
            """;
    static final String CLUSTER = """
            apiVersion: plinth.dev/v1
            kind: DigitalOceanKubernetesCluster
            metadata: {name: main, dependsOn: [DigitalOceanVpc/net]}
            spec:
              clusterName: shop
              region: fra1
              kubernetesVersion: 1.33.1-do.0
              vpc: {valueFrom: {name: net}}
              defaultNodePool:
                size: s-2vcpu-4gb
                nodeCount: 3
            """;
    static final String APP = """
            apiVersion: plinth.dev/v1
            kind: Team
            metadata: {name: blue}
            spec:
              owner: payments
              size: small
            ---
            apiVersion: plinth.dev/v1
            kind: KubernetesHelmRelease
            metadata: {name: web, dependsOn: [net]}
            spec:
              targetCluster: {clusterName: main}
              namespace: {valueFrom: {name: blue-space}}
              repo: https://charts.example.org
              name: web
              version: 1.0.0
              values:
                network: {$expr: '${DigitalOceanVpc.net.vpc_id}'}
                team: {$expr: "${Team.blue.home}"}
            """;
    static final String BLUEPRINT = """
            apiVersion: plinth.dev/v1
            kind: Blueprint
            metadata: {name: team}
            spec:
              kind: Team
              description: A team's place.
              inputs:
                owner: {type: string, required: true, description: Who answers for it.}
                size: {type: choice, choices: [small, large], default: small}
              manifests:
                space:
                  kind: KubernetesNamespace
                  spec:
                    targetCluster: {clusterName: main}
                    name: {$expr: "team-${inputs.owner}"}
                    labels: {size: {$expr: "${inputs.size}"}}
              outputs:
                home: {$expr: "${space.namespace}"}
            """;
    static final String POLICY = """
            apiVersion: plinth.dev/v1
            kind: Policy
            metadata: {name: sizes}
            spec:
              environments: [prod]
              rules:
                - id: nodes
                  kinds: [DigitalOceanKubernetesCluster]
                  expression: spec.defaultNodePool.nodeCount >= 3
                  field: spec.defaultNodePool.nodeCount
                  message: production needs three nodes
            """;

    private SmallProject() {}

    static Workspace create() {
        return new Workspace()
                .write("plinth.yaml", "name: shop\nvars:\n  network: \"10.10\"\n  dns: {zone: shop.example}\n")
                .write(
                        "environments/dev.yaml",
                        "modules:\n  vpc:\n    default: {region: fra1, vpcName: {$expr: \"shop-${env}\"}}\n")
                .write("environments/prod.yaml", """
                        extends: dev
                        vars: {network: "10.20"}
                        modules:
                          vpc:
                            main:
                              nameSelector: [net]
                              description: production
                        """)
                .write("network.yaml", NETWORK)
                .write("cluster.yaml", CLUSTER)
                .write("app.yaml", APP)
                .write("blueprints/team.yaml", BLUEPRINT)
                .write("policies/sizes.yaml", POLICY);
    }

    /** What {@code validate} finds on disk, in the form of {@link LspClient#problems}. */
    static List<String> validate(Workspace workspace) {
        return Data.listAt(
                        workspace.plinth("validate --all-envs --format json .").json(), "diagnostics")
                .stream()
                .map(problem ->
                        Data.textAt(problem, "file").replaceFirst("^\\./", "") + ":" + Data.textAt(problem, "line")
                                + ":" + Data.textAt(problem, "column") + " " + Data.textAt(problem, "code"))
                .toList();
    }
}
