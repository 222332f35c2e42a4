package dev.plinth.aws.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.HashMap;
import java.util.HashSet;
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
        private static final String MANAGED_PASSWORD = "manageMasterUserPassword";

        Instance() {
            super(
                    "aws:rds/instance:Instance",
                    "engine",
                    "dbName",
                    "username",
                    "storageEncrypted",
                    "kmsKeyId",
                    "identifierPrefix");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String identifier = text(inputs, "identifier").orElse(id);
            String host = identifier + ".simulated.invalid";
            Map<String, Object> outputs = new HashMap<>(Map.of(
                    "address",
                    host,
                    "endpoint",
                    host + ":" + Data.scalarText(inputs.get("port")),
                    "arn",
                    AwsTypes.simulatedArn("rds", "db:" + identifier),
                    "dbName",
                    Data.textAt(inputs, "dbName")));
            outputs.put(
                    "masterUserSecrets",
                    Boolean.TRUE.equals(inputs.get(MANAGED_PASSWORD))
                            ? List.of(Map.of("secretArn", AwsTypes.simulatedArn("secretsmanager", "secret:rds!" + id)))
                            : List.of());
            return outputs;
        }

        /** It also finds what no manifest shows: a longer retention that the instance was adopted with, or was given at AWS. */
        @Override
        public Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
            return changes.stream()
                    .filter(change -> change.path().equals("backupRetentionPeriod")
                            && change.old() instanceof Number before
                            && change.now() instanceof Number after
                            && after.intValue() < before.intValue())
                    .findFirst()
                    .map(change -> "shorten its backups from " + Data.scalarText(change.old()) + " days to "
                            + Data.scalarText(change.now()));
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
                    .filter(any -> !Boolean.TRUE.equals(resource.inputs().get("skipFinalSnapshot")))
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

        @Override
        public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
            Set<String> assumed = new HashSet<>(neverRead());
            // The provider takes a series for any of its releases, but only once it has stored the series.
            if (Data.textAt(found.outputs(), "engineVersionActual")
                    .startsWith(Data.textAt(wanted, "engineVersion") + ".")) {
                assumed.add("engineVersion");
            }
            if (Data.listAt(found.outputs(), "masterUserSecrets").isEmpty()) {
                return found.assuming(wanted, assumed);
            }
            // Only the secret shows that RDS manages the password, which then is not the manifest's.
            assumed.remove("password");
            return found.assuming(wanted, assumed).assuming(Map.of(MANAGED_PASSWORD, true), Set.of(MANAGED_PASSWORD));
        }
    }
}
