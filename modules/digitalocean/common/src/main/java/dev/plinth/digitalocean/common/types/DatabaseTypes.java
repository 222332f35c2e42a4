package dev.plinth.digitalocean.common.types;

import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The types of a managed database. */
final class DatabaseTypes {
    static final List<ResourceType> ALL = List.of(
            new ResourceType(DatabaseCluster.TYPE, "name", "engine", "privateNetworkUuid", "projectId") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return database(id, text(inputs, "storageSizeMib").orElse("10240"));
                }
            },
            new ResourceType(DatabaseFirewall.TYPE, "clusterId") {
                @Override
                public Optional<String> ownerInput() {
                    return Optional.of("clusterId");
                }

                @Override
                public Optional<String> idOfPart(String ownerId) {
                    return Optional.of(ownerId);
                }
            });

    private DatabaseTypes() {}

    private static Map<String, Object> database(String id, String storage) {
        String host = id + ".simulated.invalid";
        String password = "simulated-password";
        return Map.ofEntries(
                Map.entry("host", host),
                Map.entry("privateHost", "private-" + host),
                Map.entry("storageSizeMib", storage),
                Map.entry("port", 25060L),
                Map.entry("user", "doadmin"),
                Map.entry("database", "defaultdb"),
                Map.entry("password", password),
                Map.entry("uri", "simulated://doadmin:" + password + "@" + host),
                Map.entry("privateUri", "simulated://doadmin:" + password + "@private-" + host));
    }
}
