package dev.plinth.kubernetes.hostpathprovisioner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KubernetesHostpathProvisionerTest {
    private static final String PROVISIONER =
            "HostPathProvisioner.hostpathprovisioner.kubevirt.io/hostpath-provisioner";

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hostpath: /var/mnt, default: true", "default_path: /var/mnt, default_storage_class: true"})
    void takesKargosKeysOfBothBranches(String keys) {
        Plan plan = Trial.ofSpec(new Registration(), "{version: 0.20.0, " + keys + "}")
                .plan();
        Plan.Resource storageClass = plan.resource("StorageClass.storage.k8s.io/hostpath");
        assertThat(plan.resource(PROVISIONER).input("spec", "storagePools"))
                .isEqualTo(
                        List.of(Map.of("name", storageClass.input("parameters", "storagePool"), "path", "/var/mnt")));
        assertThat(storageClass.input("metadata", "annotations", "storageclass.kubernetes.io/is-default-class"))
                .isEqualTo("true");
        assertThat(storageClass.dependsOn()).contains(PROVISIONER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "volumes", "/var//volumes", "/var/..", "/var/./volumes", "~/volumes"})
    void refusesWhatIsNoPlainFolder(String path) {
        assertThat(Trial.ofSpec(new Registration(), "hostpath: '" + path + "'").report())
                .contains("must be an absolute path");
    }
}
