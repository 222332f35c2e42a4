package dev.plinth.kubernetes.common;

import dev.plinth.core.syntax.Data;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The contexts of a kubeconfig, or of several that are merged as kubectl does: the first to name a thing wins. */
final class Kubeconfig {
    private final Map<String, String> clusterOfContext = new LinkedHashMap<>();
    private final Map<String, String> serverOfCluster = new HashMap<>();
    private String current = "";

    /** Throws an exception whose message gives a position but none of the text. */
    void add(String name, String text) {
        Object config = Data.parse(name, text);
        if (current.isEmpty()) {
            current = Data.textAt(config, "current-context");
        }
        Data.listAt(config, "contexts")
                .forEach(context -> clusterOfContext.putIfAbsent(
                        Data.textAt(context, "name"), Data.textAt(context, "context", "cluster")));
        Data.listAt(config, "clusters")
                .forEach(cluster -> serverOfCluster.putIfAbsent(
                        Data.textAt(cluster, "name"), Data.textAt(cluster, "cluster", "server")));
    }

    List<String> contexts() {
        return List.copyOf(clusterOfContext.keySet());
    }

    /** Empty if there is none. */
    String currentContext() {
        return current;
    }

    /** Without any user and password in it. */
    Optional<String> server(String context) {
        return Optional.ofNullable(serverOfCluster.get(clusterOfContext.get(context)))
                .filter(server -> !server.isEmpty())
                .map(server -> server.replaceFirst("//[^/]*@", "//"));
    }
}
