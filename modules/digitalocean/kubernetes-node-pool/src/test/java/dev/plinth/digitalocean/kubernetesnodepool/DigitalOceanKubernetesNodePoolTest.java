package dev.plinth.digitalocean.kubernetesnodepool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DigitalOceanKubernetesNodePoolTest {
    private static Trial trial(String metadata, String spec) {
        return Trial.of(new Registration(), """
                apiVersion: plinth.dev/v1
                kind: DigitalOceanKubernetesNodePool
                metadata: {%s}
                spec: {nodePoolName: web, size: c-4, %s}
                """.formatted(metadata, spec));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void theSpecsLabelsWinOverTheStandardOnes() {
        Plan plan = trial(
                        "name: pool, env: prod, labels: {team: a, tier: web}",
                        "cluster: id, nodeCount: 1, labels: {team: b, plinth.dev/name: mine}")
                .plan();

        assertThat(plan.resource("node-pool").input("labels"))
                .isEqualTo(Map.of(
                        "team", "b",
                        "tier", "web",
                        "plinth.dev/name", "mine",
                        "plinth.dev/environment", "prod",
                        "plinth.dev/kind", "DigitalOceanKubernetesNodePool",
                        "plinth.dev/resource", "true"));
    }

    @Test
    void autoscalingSendsTheBoundsAndNoCount() {
        Trial trial = trial("name: pool", "cluster: id, nodeCount: 2, autoScale: true, minNodes: 1, maxNodes: 4");

        assertThat(trial.summary()).containsExactly("warning rule.node_count.unused spec.nodeCount");
        assertThat(trial.plan().resource("node-pool").inputs())
                .contains(entry("minNodes", 1L), entry("maxNodes", 4L))
                .doesNotContainKey("nodeCount");
    }

    @Test
    void aTaintWithoutAValueSendsAnEmptyOne() {
        Plan plan = trial("name: pool", "cluster: id, nodeCount: 1, taints: [{key: gpu, effect: NoExecute}]")
                .plan();

        assertThat(plan.resource("node-pool").input("taints"))
                .isEqualTo(List.of(Map.of("key", "gpu", "value", "", "effect", "NoExecute")));
    }

    @Test
    void aReferenceIsNeverReadAsEmpty() {
        Optional<Plan> plan = trial("name: pool", "cluster: {valueFrom: {name: main}}, nodeCount: 1")
                .tryPlan();

        assertThat(plan.filter(made -> Data.textAt(made.resource("node-pool").inputs(), "clusterId")
                        .isEmpty()))
                .isEmpty();
    }
}
