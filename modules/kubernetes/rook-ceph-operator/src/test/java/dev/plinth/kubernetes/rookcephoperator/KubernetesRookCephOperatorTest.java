package dev.plinth.kubernetes.rookcephoperator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Shared;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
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
        assertKnown(plan.resource("operator"), "rook-ceph-values.tsv", version);
        if (version.startsWith("v1.20")) {
            Plan.Resource drivers = plan.resource("csi-drivers");
            assertKnown(drivers, "ceph-csi-drivers-values.tsv", "v" + drivers.input("version"));
        }
    }

    private static void assertKnown(Plan.Resource release, String table, String version) throws IOException {
        Map<String, String> types = new HashMap<>();
        for (String line : Files.readAllLines(Shared.require("reference/data/" + table))) {
            String[] row = line.split("\t", -1);
            if (row[0].equals(version)) {
                types.put(row[1], row[2]);
            }
        }
        Map<String, String> sent = new TreeMap<>();
        flatten("", release.input("values"), sent);
        // The chart's templates read this one, but its values.yaml does not list it.
        sent.remove("operatorConfig.driverSpecDefaults.controllerPlugin.priorityClassName");
        assertThat(sent)
                .isNotEmpty()
                .allSatisfy((key, type) -> assertThat(types.get(key)).as(key).isEqualTo(type));
    }

    private static void flatten(String key, Object value, Map<String, String> types) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, inner) -> flatten(key.isEmpty() ? name.toString() : key + "." + name, inner, types));
        } else {
            types.put(key, value instanceof Boolean ? "boolean" : value instanceof Long ? "integer" : "string");
        }
    }
}
