package dev.plinth.kubernetes.common.release;

/**
 * What a kind counts on in its release's files. Files that lack one of these objects are refused.
 *
 * @param namespace the one that the files are written for
 * @param workload the id of the object whose pods are edited, such as {@code Deployment.apps/operator}
 * @param definition the name of the CRD that the kind's own objects are of
 */
public record Layout(String namespace, String workload, String definition) {
    String definitionId() {
        return "CustomResourceDefinition.apiextensions.k8s.io/" + definition;
    }
}
