package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.CatalogueGroup;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.testkit.ReferenceData;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each cloud kind from nothing to nothing, with an edit on the way. moto stands in for AWS, and DigitalOcean is simulated. */
@Tag("long")
class CatalogueLifecycleTest {
    static List<CatalogueGroup> aws() throws IOException {
        return CatalogueGroup.of("aws");
    }

    static List<CatalogueGroup> digitalocean() throws IOException {
        return CatalogueGroup.of("digitalocean");
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("aws")
    void throughTheRealProvider(CatalogueGroup group) {
        try (Moto moto = new Moto()) {
            Workspace shop = group.workspace();
            shop.environment().putAll(moto.environment());

            shop.plinth("lifecycle --yes --format json --update " + group.edited() + " .")
                    .passedEveryStep();

            assertThat(moto.contents()).allMatch(kept -> kept.startsWith("rds:snapshot"));
        }
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("digitalocean")
    void inTheSandboxUnderTheOfficialSchema(CatalogueGroup group) {
        Workspace shop = group.workspace();
        shop.environment()
                .put(
                        Sandbox.SCHEMAS,
                        ReferenceData.require("reference/data/digitalocean-schema-full.json")
                                .toString());

        shop.plinth("lifecycle --sandbox --yes --format json --update " + group.edited() + " .")
                .passedEveryStep();
    }
}
