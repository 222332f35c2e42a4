package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pull request's check lets a destructive change pass with the permission that {@code up} will get. */
class DiffPermissionsTest {
    private static final String FILES = manifest("AwsS3Bucket", "files", "awsRegion: eu-west-1");
    private static final String LOGS = manifest("AwsS3Bucket", "logs", "awsRegion: eu-west-1");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AwsS3Bucket/files,logs                           | 0
            files:spec.awsRegion,logs                        | 0
            files:bucket,logs                                | 0
            files@dev,files@prod,logs --all-envs             | 0
            files                                            | 1
            logs                                             | 1
            files:spec.bucketName,logs                       | 1
            files:,logs                                      | 1
            AwsSqsQueue/files,logs                           | 1
            files@dev,logs --all-envs                        | 1
            files@default,logs                               | 1
            """)
    void aPermissionCoversOnlyWhatItNames(String allowed, int status) {
        Workspace shop = new Workspace()
                .write("environments/dev.yaml", "vars: {}")
                .write("environments/prod.yaml", "vars: {}")
                .write("a.yaml", FILES + LOGS);
        shop.commit();

        Run diff = shop.write("a.yaml", FILES.replace("eu-west-1", "eu-north-1"))
                .plinth("diff --git HEAD --allow-replace " + allowed);

        assertThat(diff.status()).as(diff.output()).isEqualTo(status);
        assertThat(diff.output()).contains("deletes the bucket", "logs is gone");
    }
}
