package dev.plinth.kubernetes.multus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KubernetesMultusTest {
    private static final String TYPE = "NetworkAttachmentDefinition.k8s.cni.cncf.io/";

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    @ParameterizedTest
    @CsvSource({"4.2.4, v4.2.4, v4.2.4-thick, 0", "v4.2.4, v4.2.4, v4.2.4-thick, 0", "master, master, snapshot-thick, 1"
    })
    void theFileAndTheImageAreOfOneVersion(String version, String ref, String image, int warnings) {
        Trial trial = trial("version: " + version);
        Plan.Resource release = trial.plan().resource("release");
        assertThat(Json.compact(release.inputs()))
                .contains("/multus-cni/" + ref + "/deployments/", "multus-cni to " + image);
        assertThat(trial.problems()).hasSize(warnings);
    }

    @Test
    void bridgeNameIsShortForAnAttachment() {
        Plan plan = trial("{namespace: multus, bridge_name: br0}").plan();
        assertThat(plan)
                .isEqualTo(trial("{namespace: multus, attachments: [{name: br0, bridge: {name: br0}}]}")
                        .plan());
        assertThat(plan.outputs())
                .containsEntry("network_attachment_definition", "br0")
                .containsEntry("networks", List.of("multus/br0"));
    }

    @Test
    void aConfigurationKeepsItsOwnVersionAndItsWholeNumbers() {
        Plan plan = trial("attachments: [{name: lab, config: {cniVersion: 1.0.0, type: macvlan, mtu: 9000}}]")
                .plan();
        assertThat(Data.textAt(plan.resource(TYPE + "lab").inputs(), "spec", "config"))
                .contains("\"cniVersion\":\"1.0.0\"", "\"name\":\"lab\"")
                .containsPattern("\"mtu\":9000[,}]");
    }
}
