package dev.plinth.aws.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types of RDS. */
final class RdsTypes {
    static final List<ResourceType> ALL =
            List.of(new Instance(), new ResourceType("aws:rds/subnetGroup:SubnetGroup", "namePrefix") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of("name", Data.textAt(inputs, "namePrefix") + id);
                }
            });

    private RdsTypes() {}

    private static final class Instance extends ResourceType {
        Instance() {
            super("aws:rds/instance:Instance", "engine", "dbName", "username", "storageEncrypted", "identifierPrefix");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("address", id + ".simulated.invalid");
        }

        /** Every update sends the stored deletion protection, and a delete lifts it unless the state has it on. */
        @Override
        public boolean resendsStoredValues(StoredResource resource) {
            return true;
        }

        @Override
        public Optional<String> protection(StoredResource resource) {
            return Optional.of("RDS deletion protection")
                    .filter(any -> Boolean.TRUE.equals(resource.outputs().get("deletionProtection")));
        }

        @Override
        public Optional<String> keptAfterDeletion(StoredResource resource) {
            return text(resource.inputs(), "finalSnapshotIdentifier")
                    .map(snapshot -> "the RDS snapshot " + snapshot + " and the instance's automated backups");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "identifier");
        }

        @Override
        public Set<String> neverRead() {
            return Set.of(
                    "password",
                    "applyImmediately",
                    "allowMajorVersionUpgrade",
                    "skipFinalSnapshot",
                    "finalSnapshotIdentifier",
                    "deleteAutomatedBackups");
        }

        /** The provider takes a series for any of its releases, but only once it has stored the series. */
        @Override
        public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
            boolean isInSeries = Data.textAt(found.outputs(), "engineVersionActual")
                    .startsWith(Data.textAt(wanted, "engineVersion") + ".");
            return super.asAdopted(found, wanted).assuming(wanted, isInSeries ? Set.of("engineVersion") : Set.of());
        }
    }
}
