package dev.plinth.digitalocean.droplet.module;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.Ids;
import dev.plinth.digitalocean.common.sdk.Droplet;
import dev.plinth.digitalocean.common.sdk.DropletArgs;
import dev.plinth.digitalocean.droplet.DigitalOceanDropletSpec;
import dev.plinth.digitalocean.droplet.Locals;
import dev.plinth.digitalocean.droplet.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of a DigitalOceanDroplet. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanDropletSpec spec = locals.spec();
        DropletArgs.Builder args = DropletArgs.builder()
                .name(spec.getDropletName())
                .region(spec.getRegion().name())
                .size(spec.getSize())
                .image(spec.getImage())
                .vpcUuid(locals.vpc())
                .publicNetworking(!spec.getDisablePublicNetworking())
                .ipv6(spec.getEnableIpv6())
                .backups(spec.getEnableBackups())
                .monitoring(!spec.getDisableMonitoring())
                // Left out, it would be on, and a disk never shrinks again.
                .resizeDisk(spec.getResizeDisk())
                // Sent even when empty: leaving it out would keep the last volume attached.
                .set("volumeIds", Ids.texts(locals, spec.getVolumeIdsList()))
                .tags(spec.getTagsList());
        if (spec.getSshKeysCount() > 0) {
            args.sshKeys(spec.getSshKeysList().stream().sorted().toList());
        }
        if (spec.hasUserData()) {
            args.userData(locals.resolve(spec.getUserData()));
        }
        Droplet droplet = new Droplet(
                locals.resourceName("droplet"),
                args.build(),
                context.options(DigitalOcean.provider(context, locals))
                        // The provider gives back its plain hash.
                        .additionalSecretOutputs("userData")
                        .build());
        return Outputs.builder()
                .dropletId(droplet.id())
                .ipv4Address(droplet.ipv4Address())
                .ipv6Address(droplet.ipv6Address())
                .imageId(droplet.image())
                .vpcUuid(droplet.vpcUuid())
                .ipv4AddressPrivate(droplet.ipv4AddressPrivate());
    }
}
