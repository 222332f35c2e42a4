package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.CatalogueGroup;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.testkit.ReferenceData;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A cloud's kinds as one project. moto stands in for AWS behind the real provider, and DigitalOcean is simulated. */
@Tag("engine")
class CatalogueTogetherTest {
    private final Workspace shop = new Workspace().write("plinth.yaml", "name: shop");

    private void deploySettleAndDestroy(String options) {
        shop.plinth("up --yes " + options + " .").succeeded();
        shop.plinth("preview --expect-no-changes " + options + " .").succeeded();
        shop.plinth("destroy --yes " + options + " .").succeeded();
    }

    @Test
    void aws() {
        try (Moto moto = new Moto()) {
            shop.environment().putAll(moto.environment());
            shop.write("aws.yaml", Scratch.read(CatalogueGroup.FOLDER.resolve("aws.yaml")));

            deploySettleAndDestroy("--parallel 6");

            assertThat(moto.contents()).isNotEmpty().allMatch(kept -> kept.startsWith("rds:snapshot"));
        }
    }

    @Test
    void digitalOcean() throws IOException {
        shop.environment()
                .put(
                        Sandbox.SCHEMAS,
                        ReferenceData.require("reference/data/digitalocean-schema-full.json")
                                .toString());
        CatalogueGroup.of("digitalocean")
                .forEach(group -> shop.write(group.name() + ".yaml", Scratch.read(group.project())));

        deploySettleAndDestroy("--sandbox");

        assertThat(Scratch.list(shop.home().resolve("sandbox/.pulumi/stacks")))
                .noneMatch(file -> file.endsWith("default.json"));
    }
}
