package dev.plinth.digitalocean.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.sdk.Droplet;
import dev.plinth.digitalocean.common.sdk.LoadBalancer;
import dev.plinth.digitalocean.common.sdk.Volume;
import dev.plinth.runtime.provider.StoredResource;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What an adopted resource is taken to have, where the provider does not read an input. */
class ComputeAdoptionTest {
    private static Map<String, Object> adopted(String type, String outputs, String wanted) {
        StoredResource found = new StoredResource(
                Json.object("type", type, "inputs", Map.of(), "outputs", Data.parse("found", outputs)));
        return new DigitalOceanHooks()
                .asAdopted(found, Data.mapAt(Data.parse("wanted", wanted)))
                .inputs();
    }

    @Test
    void aDropletIsTakenToHaveItsKeysButNotItsImage() {
        assertThat(adopted(Droplet.TYPE, "{}", "{sshKeys: [a], userData: b, image: c}"))
                .containsOnlyKeys("sshKeys", "userData");
    }

    @Test
    void aVolumeHasTheFileSystemThatWasRead() {
        String ext4 = "{initialFilesystemType: ext4}";

        assertThat(adopted(Volume.TYPE, "{filesystemType: xfs}", ext4)).containsEntry("initialFilesystemType", "xfs");
        assertThat(adopted(Volume.TYPE, "{}", ext4)).containsEntry("initialFilesystemType", "ext4");
        assertThat(adopted(Volume.TYPE, "{filesystemType: xfs}", "{}")).isEmpty();
    }

    @Test
    void onlyALoadBalancerWithAPrivateAddressIsInternal() {
        assertThat(adopted(LoadBalancer.TYPE, "{ip: 10.1.0.4}", "{network: INTERNAL}"))
                .containsKey("network");
        assertThat(adopted(LoadBalancer.TYPE, "{ip: 203.0.113.4}", "{network: INTERNAL}"))
                .isEmpty();
    }
}
