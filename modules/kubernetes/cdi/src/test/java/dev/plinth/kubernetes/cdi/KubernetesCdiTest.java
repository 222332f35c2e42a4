package dev.plinth.kubernetes.cdi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class KubernetesCdiTest {
    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    private static Plan.Resource cdi(String spec) {
        return Trial.ofSpec(new Registration(), spec).plan().resource("CDI.cdi.kubevirt.io/cdi");
    }

    @Test
    void takesKargosKeysAndIsClusterWide() {
        Plan.Resource resource = cdi("{version: 1.60.3, namespace: cdi}");
        assertThat(Data.mapAt(resource.input("metadata"))).doesNotContainKey("namespace");
        assertThat(resource.input("metadata", "annotations", "pulumi.com/waitFor"))
                .isEqualTo("[\"condition=Available\",\"jsonpath={.status.observedVersion}=v1.60.3\"]");
        assertThat(resource.input("spec", "uninstallStrategy")).isEqualTo("BlockUninstallIfWorkloadsExist");
    }

    @Test
    void anEmptyListClosesTheDefaultGate() {
        assertThat(cdi("{}").input("spec", "config", "featureGates")).isEqualTo(List.of("HonorWaitForFirstConsumer"));
        assertThat(cdi("featureGates: []").input("spec", "config", "featureGates"))
                .isEqualTo(List.of());
    }
}
