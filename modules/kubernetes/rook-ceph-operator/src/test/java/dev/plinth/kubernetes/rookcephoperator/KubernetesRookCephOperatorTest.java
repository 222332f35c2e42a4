package dev.plinth.kubernetes.rookcephoperator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.ChartKeys;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KubernetesRookCephOperatorTest {
    private static final String EVERY_FIELD = """
            container: {resources: {requests: {cpu: 1, memory: 1Gi}, limits: {memory: 2Gi}}}
            csi:
              enableRbdDriver: false
              enableCephfsDriver: false
              enableCsiHostNetwork: false
              provisionerReplicas: 5
              enableCsiAddons: true
              enableNfsDriver: true
            """;

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).withSharedRules().all();
    }

    private static Plan plan(String spec) {
        return Trial.ofSpec(new Registration(), "namespace: ns\n" + spec).plan();
    }

    @Test
    void mapsEveryCsiFieldBeforeTheSplit() {
        assertThat(Json.compact(plan("operatorVersion: 1.17.9\ncrdsEnabled: false\n" + EVERY_FIELD)
                        .resource("operator")
                        .input("values")))
                .isEqualTo("""
                        {"crds":{"enabled":false},"csi":{"csiAddons":{"enabled":true},"disableCsiDriver":"false",\
                        "enableCSIHostNetwork":false,"enableCephfsDriver":false,"enableRbdDriver":false,"nfs":{"enabled":true},\
                        "provisionerReplicas":5},"resources":{"limits":{"memory":"2Gi"},"requests":{"cpu":"1","memory":"1Gi"}}}""");
    }

    @Test
    void theSameFieldsReachTheDriversChartAfterTheSplit() {
        Plan.Resource drivers = plan("operatorVersion: v1.20.0\n" + EVERY_FIELD).resource("csi-drivers");
        assertThat(drivers.dependsOn()).containsExactly("operator");
        assertThat(Stream.of("rbd", "cephfs", "nfs", "nvmeof")
                        .map(driver -> drivers.input("values", "drivers", driver, "enabled")))
                .containsExactly(false, false, true, false);
        assertThat(Json.compact(drivers.input("values", "drivers", "nfs"))).isEqualTo("""
                        {"controllerPlugin":{"hostNetwork":false,"replicas":5},"deployCsiAddons":true,"enabled":true,"name":"ns.nfs.csi.ceph.com"}""");
    }

    @Test
    void disablingTheDriversInstallsNoSecondChart() {
        assertThat(plan("operatorVersion: v1.20.6\ncsi: {disableCsiDriver: true}")
                        .resources())
                .extracting(Plan.Resource::name)
                .containsExactly("kubernetes", "operator");
    }

    @Test
    void anOldChartGetsNoKeyThatItLacks() {
        assertThat(Data.mapAt(
                        plan("operatorVersion: v1.13.4").resource("operator").input("values", "csi")))
                .doesNotContainKey("disableCsiDriver");
    }

    @Test
    void anOciMirrorIsPartOfTheChartsName() {
        assertThat(plan("chartRepository: oci://mirror.example.org/rook")
                        .resource("operator")
                        .inputs())
                .containsEntry("chart", "oci://mirror.example.org/rook/rook-ceph")
                .doesNotContainKey("repositoryOpts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1.16.9", "v1.17.9", "v1.18.11", "v1.19.10", "v1.20.6"})
    void everyValueIsAKeyOfThatChartVersion(String version) throws IOException {
        Plan plan = plan("operatorVersion: " + version + "\n"
                + EVERY_FIELD.replace("enableCsiHostNetwork: false", "enableCsiHostNetwork: true"));
        ChartKeys.of("rook-ceph-values.tsv", version)
                .assertHasAll(plan.resource("operator").input("values"));
        if (version.startsWith("v1.20")) {
            Plan.Resource drivers = plan.resource("csi-drivers");
            ChartKeys.of("ceph-csi-drivers-values.tsv", "v" + drivers.input("version"))
                    .with("operatorConfig.driverSpecDefaults.controllerPlugin.priorityClassName", "string")
                    .assertHasAll(drivers.input("values"));
        }
    }
}
