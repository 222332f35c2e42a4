package dev.plinth.kubernetes.kubevirt.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.release.Pods;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ControlPlaneAffinityTest {
    private static final String ROLE = "{key: node-role.kubernetes.io/control-plane, operator: Exists}";
    private static final String ARCH = "{key: kubernetes.io/arch, operator: In, values: [amd64]}";

    private static Map<String, Object> data(String text) {
        return Data.mapAt(Data.parse("pods.yaml", text));
    }

    private static Map<String, Object> lifted(String spec) {
        Pods pods = new Pods(data(spec), IllegalStateException::new);
        ControlPlaneAffinity.lift(pods);
        return pods.spec();
    }

    private static String requiring(String terms) {
        return "affinity: {podAntiAffinity: kept, nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [%s]}}}"
                .formatted(terms);
    }

    @Test
    void freesThePodsWhereTheRoleWasEnough() {
        assertThat(lifted(requiring("{matchExpressions: [%s]}, {matchExpressions: [%s]}".formatted(ROLE, ARCH))))
                .isEqualTo(data("affinity: {podAntiAffinity: kept, nodeAffinity: {}}"));
    }

    @Test
    void keepsWhatWasRequiredBesideTheRole() {
        assertThat(lifted(requiring("{matchExpressions: [%s, %s]}".formatted(ROLE, ARCH))))
                .isEqualTo(data(requiring("{matchExpressions: [%s]}".formatted(ARCH))));
    }

    @Test
    void leavesAReleaseThatRequiresNothing() {
        assertThat(lifted("containers: []")).isEqualTo(data("containers: []"));
    }
}
