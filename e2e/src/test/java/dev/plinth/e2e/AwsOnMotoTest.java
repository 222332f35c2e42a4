package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The engine and the AWS provider are real, and moto stands in for AWS. */
@Tag("engine")
class AwsOnMotoTest {
    private final Moto moto = new Moto();
    private final Workspace project = new Workspace();

    @BeforeEach
    void useMoto() {
        project.environment().putAll(moto.environment());
    }

    @AfterEach
    void stopMoto() {
        moto.close();
    }

    private void add(String... examples) {
        for (String example : examples) {
            Path file = Run.ROOT.resolve("modules").resolve(example.replace(":", "/examples/") + ".yaml");
            project.write(example.replaceAll("\\W", "-") + ".yaml", Scratch.read(file));
        }
    }

    @Test
    @Tag("long")
    void aBucketALandingZoneAndADatabasePassTheLifecycleCheck() {
        add("aws/s3-bucket:website", "aws/landing-zone:minimal", "multi/database:aws");

        Run check = project.plinth("lifecycle --yes --format json .").passedEveryStep();

        assertThat(Data.textAt(check.json(), "checks", 3, "detail"))
                .as("what the update left out")
                .isEmpty();
        assertThat(Data.textAt(check.json(), "checks", 4, "detail")).contains("kept on purpose: the RDS snapshot");
        assertThat(moto.contents()).isNotEmpty().allMatch(kept -> kept.startsWith("rds:snapshot"));
    }

    @Test
    void theCommandsHoldEachStackToItsAccountAndRespectRdsProtection() {
        add("aws/s3-bucket:minimal", "aws/landing-zone:minimal", "multi/database:aws");
        project.plinth("up --yes .").succeeded();
        List<String> deployed = moto.contents();

        project.environment().putAll(moto.environmentOf(Moto.OTHER_ACCOUNT));
        for (String command : List.of("up --yes", "refresh", "destroy --yes")) {
            assertThat(Data.listAt(
                            project.plinth(command + " --format json .")
                                    .failed()
                                    .json(),
                            "diagnostics"))
                    .as(command)
                    .extracting(problem -> Data.textAt(problem, "message"))
                    .hasSize(3)
                    .containsOnly("the stack is deployed to the AWS account " + Moto.ACCOUNT
                            + ", but this run would use the AWS account " + Moto.OTHER_ACCOUNT);
        }
        project.environment().putAll(moto.environment());
        project.plinth("refresh .").succeeded();
        project.plinth("preview --expect-no-changes .").succeeded();

        moto.setDatabaseProtection("us-east-1", true);
        assertThat(project.plinth("destroy --yes .").failed().err())
                .contains("has RDS deletion protection switched on");
        project.plinth("refresh --only orders .").succeeded();
        project.plinth("preview --expect-no-changes --only orders .").succeeded();
        assertThat(moto.contents()).isEqualTo(deployed);

        moto.setDatabaseProtection("us-east-1", false);
        project.plinth("refresh --only orders .").succeeded();
        project.plinth("destroy --yes .").succeeded();
        assertThat(moto.contents()).allMatch(kept -> kept.startsWith("rds:snapshot"));
    }

    @Test
    @Tag("long")
    void anOrganizationGetsItsAccountsAndSettles() {
        add("aws/landing-zone:organization");
        project.edit("aws-landing-zone-organization.yaml", "012345678901", Moto.ACCOUNT);
        moto.createOrganization();

        project.plinth("up --yes .").succeeded();
        project.plinth("preview --refresh --expect-no-changes .").succeeded();

        assertThat(moto.contents())
                .contains(
                        "organizations:account payments in " + Moto.ACCOUNT,
                        "organizations:unit Security in " + Moto.ACCOUNT);
        assertThat(project.plinth("destroy --yes .").failed().err()).contains("is protected");
    }
}
