package dev.plinth.digitalocean.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.sdk.Droplet;
import dev.plinth.digitalocean.common.sdk.Tag;
import dev.plinth.digitalocean.common.sdk.Volume;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types of droplets, their volumes and their tags. */
final class ComputeTypes {
    static final List<ResourceType> ALL = List.of(new DropletType(), new VolumeType(), new TagType());

    private ComputeTypes() {}

    private static final class DropletType extends ResourceType {
        DropletType() {
            // Turning ipv6 off replaces it too. The schema cannot say so, and an imported kind is held to this list.
            super(
                    Droplet.TYPE,
                    "image",
                    "region",
                    "vpcUuid",
                    "sshKeys",
                    "userData",
                    "monitoring",
                    "dropletAgent",
                    "publicNetworking");
        }

        @Override
        public boolean hasNumericId() {
            return true;
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "ipv4Address", Boolean.FALSE.equals(inputs.get("publicNetworking")) ? "" : Addresses.publicOf(id),
                    "ipv4AddressPrivate", Addresses.privateOf(id),
                    "ipv6Address", Boolean.TRUE.equals(inputs.get("ipv6")) ? Addresses.ipv6Of(id) : "");
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("sshKeys", "userData", "resizeDisk");
        }
    }

    private static final class VolumeType extends ResourceType {
        private static final String FORMAT = "initialFilesystemType";

        VolumeType() {
            super(Volume.TYPE, "name", "region", "description", "snapshotId", FORMAT, "initialFilesystemLabel");
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name").map(name -> name + " in " + inputs.get("region"));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("snapshotId", FORMAT);
        }

        /** The file system is read under another name, so a manifest that names the wrong one shows as a difference. */
        @Override
        public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
            Map<String, @Nullable Object> assumed = Data.mapAt(wanted);
            text(found.outputs(), "filesystemType").ifPresent(actual -> assumed.replace(FORMAT, actual));
            return super.asAdopted(found, assumed);
        }
    }

    private static final class TagType extends ResourceType {
        TagType() {
            super(Tag.TYPE, "name");
        }

        /** One that is only dropped from the state stays on its droplets. */
        @Override
        public boolean isSetting(StoredResource resource) {
            return resource.outlivesStack();
        }
    }
}
