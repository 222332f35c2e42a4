package dev.plinth.digitalocean.volume.module;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Volume;
import dev.plinth.digitalocean.common.sdk.VolumeArgs;
import dev.plinth.digitalocean.volume.DigitalOceanVolumeSpec;
import dev.plinth.digitalocean.volume.Locals;
import dev.plinth.digitalocean.volume.Outputs;
import dev.plinth.digitalocean.volume.VolumeFilesystem;
import dev.plinth.runtime.ModuleContext;

/** The resources of a DigitalOceanVolume. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanVolumeSpec spec = locals.spec();
        VolumeArgs.Builder args = VolumeArgs.builder()
                .name(spec.getVolumeName())
                .region(spec.getRegion().name())
                .size(spec.getSizeGib())
                .tags(spec.getTagsList());
        if (!spec.getDescription().isEmpty()) {
            args.description(spec.getDescription());
        }
        if (!spec.getSnapshotId().isEmpty()) {
            args.snapshotId(spec.getSnapshotId());
        } else if (spec.getFilesystemType() != VolumeFilesystem.unformatted) {
            args.initialFilesystemType(spec.getFilesystemType().name());
        }
        Volume volume = new Volume(
                locals.resourceName("volume"),
                args.build(),
                context.options(DigitalOcean.provider(context, locals)).build());
        return Outputs.builder()
                .volumeId(volume.id())
                .devicePath(Output.of("/dev/disk/by-id/scsi-0DO_Volume_" + spec.getVolumeName()));
    }
}
