package dev.plinth.digitalocean.volume.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.volume.DigitalOceanVolumeSpec;

/** The change that the provider refuses for a volume, even together with one that replaces it. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(DigitalOceanVolumeSpec before, DigitalOceanVolumeSpec after, Verdicts verdicts) {
        if (after.getSizeGib() < before.getSizeGib()) {
            verdicts.refuse(
                    "spec.sizeGib",
                    "cannot be made: a volume never shrinks",
                    "Keep " + before.getSizeGib() + " or more, or create a second, smaller volume and copy the files.");
        }
    }
}
