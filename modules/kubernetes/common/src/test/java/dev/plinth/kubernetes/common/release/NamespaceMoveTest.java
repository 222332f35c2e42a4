package dev.plinth.kubernetes.common.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamespaceMoveTest {
    private static Map<String, Object> data(String text) {
        return Data.mapAt(Data.parse("object.yaml", text));
    }

    private static Map<String, Object> moved(String text) {
        return new NamespaceMove("old", fromTarget -> fromTarget.apply("new")).apply(data(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "subjects: [{name: old, namespace: NS}, {name: 'system:serviceaccount:NS:old'}, {name: 'system:serviceaccounts:NS'}]",
                "webhooks: [{clientConfig: {service: {name: old, namespace: NS}}}]",
                "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: NS, app: old}}",
                "metadata: {name: old, annotations: {cert-manager.io/inject-ca-from: NS/old}}",
                "dnsNames: [old.NS.svc, old.NS.svc.cluster.local]",
                "{env: [{name: WATCH_NAMESPACE, value: NS}, {name: APP, value: old}], args: [--namespace=NS, old]}"
            })
    void movesReferencesAndNoOtherUseOfTheWord(String text) {
        assertThat(moved(text.replace("NS", "old"))).isEqualTo(data(text.replace("NS", "new")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "metadata: {namespace: older}",
                "args: [--namespace=old-one, web.bold.svc, quay.example/old/old]",
                "schema: {openAPIV3Schema: {default: {namespace: old}}}"
            })
    void leavesOtherNamespacesAndSchemas(String text) {
        assertThat(moved(text)).isEqualTo(data(text));
    }

    @Test
    void leavesAnObjectsOwnNamespaceToTheSpec() {
        assertThat(moved("metadata: {name: a, namespace: old}")).isEqualTo(data("metadata: {name: a}"));
    }
}
