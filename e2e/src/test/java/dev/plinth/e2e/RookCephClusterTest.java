package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class RookCephClusterTest {
    private static final String CEPH = "/apis/ceph.rook.io/v1/namespaces/ceph/";
    private static final String CLASSES = "/apis/storage.k8s.io/v1/storageclasses/";

    private final ControlPlane cluster = ControlPlane.get();

    private static String manifest(HelmRepository charts, String more) {
        return """
                apiVersion: plinth.dev/v1
                kind: KubernetesRookCephCluster
                metadata: {name: main}
                spec:
                  namespace: ceph
                  createNamespace: true
                  operatorNamespace: ceph-operator
                  chartRepository: %s
                  enableMonitoring: true
                  blockPools: [{name: blocks, storageClass: {name: blocks, allowVolumeExpansion: false}}]
                """.formatted(charts.url()) + more.indent(2);
    }

    @Test
    void createsOnlyTheListedPoolsWithClassesThatCanLogIn() throws IOException {
        try (HelmRepository charts = new HelmRepository()
                        .add("rook-ceph-crds", "rook-ceph", "v1.19.10")
                        .add("rook-ceph-cluster", "rook-ceph-cluster", "v1.19.10");
                Stack operator = Stack.onCluster("kubernetes/rook-ceph-operator");
                Stack stack = Stack.onCluster("kubernetes/rook-ceph-cluster")) {
            operator.up("""
                            apiVersion: plinth.dev/v1
                            kind: KubernetesRookCephOperator
                            metadata: {name: rook}
                            spec: {namespace: ceph-operator, createNamespace: true, chartRepository: "%s"}
                            """.formatted(charts.url())).succeeded();

            assertThat(stack.up(manifest(charts, "filesystems: [{name: files, storageClass: {name: files}}]"))
                            .succeeded()
                            .output())
                    .contains("Ceph will claim and format every empty disk");
            assertThat(Data.at(cluster.read(CEPH + "cephblockpools/blocks"), "spec", "replicated", "size"))
                    .isEqualTo(3L);
            assertThat(Data.listAt(cluster.read(CEPH + "cephobjectstores"), "items"))
                    .as("the chart's own")
                    .isEmpty();
            assertThat(cluster.read(CLASSES + "blocks"))
                    .contains(
                            entry("allowVolumeExpansion", false),
                            entry("provisioner", "ceph-operator.example.invalid"));
            assertThat(Data.mapAt(cluster.read(CLASSES + "files"), "parameters"))
                    .contains(
                            entry("csi.storage.k8s.io/node-stage-secret-name", "rook-csi-cephfs-node"),
                            entry("csi.storage.k8s.io/node-stage-secret-namespace", "ceph"));
            assertThat(operatorMayCreateServiceMonitors()).isEqualTo(true);
            assertThat(stack.outputs())
                    .contains(
                            entry("ceph_cluster_name", "main"), entry("block_storage_class_names", List.of("blocks")));
            stack.assertSettled();

            stack.up(manifest(charts, "cluster: {storage: {deviceFilter: ^sdb$}}"))
                    .succeeded();
            assertThat(Data.at(cluster.read(CEPH + "cephclusters/main"), "spec", "storage", "deviceFilter"))
                    .isEqualTo("^sdb$");
            assertThat(Data.at(cluster.helmRelease("ceph", "main"), "config", "cephFileSystems"))
                    .isEqualTo(List.of());
            cluster.awaitGone(CEPH + "cephfilesystems/files");

            stack.destroy();
            cluster.awaitGone(CLASSES + "blocks");
            cluster.awaitGone("/api/v1/namespaces/ceph");
            operator.destroy();
        }
    }

    private Object operatorMayCreateServiceMonitors() {
        String review = """
                {"spec": {"user": "system:serviceaccount:ceph-operator:rook-ceph-system", "resourceAttributes":
                  {"namespace": "ceph", "verb": "create", "group": "monitoring.coreos.com", "resource": "servicemonitors"}}}
                """;
        String reply = cluster.send("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", review)
                .body();
        return Data.at(Data.parse("review.json", reply), "status", "allowed");
    }
}
