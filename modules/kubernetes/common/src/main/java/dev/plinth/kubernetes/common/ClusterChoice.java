package dev.plinth.kubernetes.common;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.runtime.ModuleException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The context that a run uses, and the server behind it. What is named must be found; nothing falls back. */
record ClusterChoice(String context, String server) {
    private static final String EKS_CONTEXT = "arn:aws[a-z-]*:eks:[^/]+/";
    private static final String EKS_SERVER =
            "(?i)https://[^/]+\\.(eks\\.amazonaws\\.com(\\.cn)?|api\\.aws|api\\.amazonwebservices\\.com\\.cn)(:443)?/?";

    /** How each cloud's own command names a cluster's context, up to the cluster's name. */
    private static final Map<ClusterSelector.ClusterKind, String> CONTEXT_PREFIXES = Map.of(
            ClusterSelector.ClusterKind.DigitalOceanKubernetesCluster, "do-[a-z]{3}[0-9]+-",
            ClusterSelector.ClusterKind.GcpGkeCluster, "gke_[^_]+_[^_]+_",
            ClusterSelector.ClusterKind.AwsEksCluster, EKS_CONTEXT);

    /**
     * Chooses from a kubeconfig.
     *
     * @param origin where the kubeconfig came from, for messages
     */
    static ClusterChoice from(
            Kubeconfig kubeconfig, String origin, Optional<String> namedContext, ClusterSelector target) {
        List<String> contexts = kubeconfig.contexts();
        if (namedContext.isPresent() && !contexts.contains(namedContext.get())) {
            throw new ModuleException(
                    "providerConfig.context",
                    origin + " has no context " + Excerpt.quote(namedContext.get()),
                    Suggestions.hint(namedContext.get(), contexts, "Its contexts are"));
        }
        String context = target.getClusterName().isEmpty()
                ? namedContext.orElse(kubeconfig.currentContext())
                : contextOf(
                        target,
                        namedContext.map(List::of).orElse(contexts),
                        namedContext.map(name -> "the chosen context").orElse(origin));
        return kubeconfig
                .server(context)
                .map(server -> new ClusterChoice(context, server))
                .orElseThrow(() -> new ModuleException(
                        "providerConfig.context",
                        context.isEmpty()
                                ? origin + " has no current context"
                                : "the context " + Excerpt.quote(context) + " of " + origin + " has no server",
                        "Name a cluster in spec.targetCluster, or a context in providerConfig.context."));
    }

    /** By the context's name, which is the cluster's ARN unless someone chose another, or by the server's. */
    boolean isEks() {
        return context.matches(EKS_CONTEXT + ".+") || server.matches(EKS_SERVER);
    }

    private static String contextOf(ClusterSelector target, List<String> candidates, String origin) {
        String name = target.getClusterName();
        if (candidates.contains(name)) {
            return name;
        }
        List<String> prefixes = CONTEXT_PREFIXES.entrySet().stream()
                .filter(cloud -> target.getClusterKindValue() == 0 || cloud.getKey() == target.getClusterKind())
                .map(Map.Entry::getValue)
                .toList();
        List<String> matches = candidates.stream()
                .filter(context -> prefixes.stream().anyMatch(prefix -> context.matches(prefix + Pattern.quote(name))))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        throw new ModuleException(
                "spec.targetCluster.clusterName",
                "the cluster " + Excerpt.quote(name) + (matches.isEmpty() ? " is not in " : " has several contexts in ")
                        + origin,
                matches.isEmpty()
                        ? Suggestions.hint(name, candidates, "The contexts are")
                        : "Name one of them in full: " + String.join(", ", matches) + ".");
    }
}
