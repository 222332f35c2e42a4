package dev.plinth.kubernetes.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.runtime.ModuleException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterChoiceTest {
    private static final List<String> CONTEXTS = List.of(
            "laptop",
            "do-nyc3-main",
            "do-fra1-twin",
            "gke_project_zone_twin",
            "arn:aws:eks:us-east-1:012345678901:cluster/edge");

    private static ClusterChoice choose(String context, String cluster, int kind) {
        Kubeconfig kubeconfig = new Kubeconfig();
        for (String name : CONTEXTS) {
            kubeconfig.add("config", """
                    current-context: "%s"
                    contexts: [{name: "%1$s", context: {cluster: "%1$s"}}]
                    clusters: [{name: "%1$s", cluster: {server: "https://user:pass@host-%d"}}]
                    """.formatted(name, CONTEXTS.indexOf(name)));
        }
        ClusterSelector target = ClusterSelector.newBuilder()
                .setClusterName(cluster)
                .setClusterKindValue(kind)
                .build();
        return ClusterChoice.from(kubeconfig, "the kubeconfig", Optional.ofNullable(context), target);
    }

    @ParameterizedTest
    @CsvSource({
        "arn:aws-cn:eks:cn-north-1:012345678901:cluster/edge, https://127.0.0.1:8443, true",
        "prod, https://A1B2.gr7.eu-west-1.eks.amazonaws.com, true",
        "prod, https://a1b2.eks-cluster.eu-west-1.api.aws, true",
        "eks, https://eks.amazonaws.com.example.org, false"
    })
    void knowsAClusterOfEksByItsContextOrItsServer(String context, String server, boolean expected) {
        assertThat(new ClusterChoice(context, server).isEks()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        ", '', 0, 0",
        "do-nyc3-main, '', 0, 1",
        ", laptop, 0, 0",
        ", main, 0, 1",
        ", twin, 607, 3",
        "do-fra1-twin, twin, 0, 2",
        ", edge, 207, 4"
    })
    void findsTheContext(String context, String cluster, int kind, int expected) {
        assertThat(choose(context, cluster, kind))
                .isEqualTo(new ClusterChoice(CONTEXTS.get(expected), "https://host-" + expected));
    }

    @ParameterizedTest
    @CsvSource({
        "lapto, '', 0, has no context 'lapto'",
        ", mian, 0, is not in the kubeconfig",
        ", main, 607, is not in the kubeconfig",
        ", twin, 0, has several contexts",
        "laptop, main, 0, is not in the chosen context"
    })
    void neverFallsBack(String context, String cluster, int kind, String message) {
        assertThatThrownBy(() -> choose(context, cluster, kind))
                .isInstanceOf(ModuleException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBrokenKubeconfigIsNotQuoted() {
        assertThatThrownBy(() -> new Kubeconfig().add("config", "users:\n  - token: \"LEAK"))
                .hasMessageStartingWith("config:2:")
                .hasMessageNotContaining("LEAK");
    }

    @Test
    void theSdkReportsThePluginVersionThatWePin() {
        assertThat(com.pulumi.kubernetes.Utilities.getVersion()).isEqualTo(KubernetesProvider.PLUGIN_VERSION);
    }
}
