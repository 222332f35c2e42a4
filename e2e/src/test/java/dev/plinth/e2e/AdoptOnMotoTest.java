package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Takeover;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Taking over what was made directly in moto, which stands in for AWS behind the real provider. */
@Tag("engine")
class AdoptOnMotoTest {
    private static final String REGION = "eu-west-1";
    private static final String BUCKET = "legacy-files";

    private final Moto moto = new Moto();
    private final Workspace shop = new Workspace().write("plinth.yaml", "name: shop");

    AdoptOnMotoTest() {
        shop.environment().putAll(moto.environment());
    }

    @AfterEach
    void stop() {
        moto.close();
    }

    private Object s3(String operation, String parameters) {
        return moto.call(
                REGION, "s3", operation, Data.mapAt(Data.parse("x", "{Bucket: " + BUCKET + ", " + parameters + "}")));
    }

    private Takeover importedBucket(boolean withKills) {
        s3("create_bucket", "CreateBucketConfiguration: {LocationConstraint: eu-west-1}");
        s3("put_bucket_versioning", "VersioningConfiguration: {Status: Enabled}");
        s3("put_bucket_tagging", "Tagging: {TagSet: [{Key: team, Value: a}]}");
        s3("put_bucket_cors", "CORSConfiguration: {CORSRules: [{AllowedMethods: [GET], AllowedOrigins: ['*']}]}");
        s3(
                "put_bucket_encryption",
                "ServerSideEncryptionConfiguration: {Rules: [{ApplyServerSideEncryptionByDefault: {SSEAlgorithm: AES256}, BucketKeyEnabled: true}]}");
        s3("put_bucket_ownership_controls", "OwnershipControls: {Rules: [{ObjectOwnership: BucketOwnerEnforced}]}");
        moto.putObject(BUCKET, "kept.txt");
        shop.write(
                "a.yaml",
                shop.plinth("import AwsS3Bucket " + BUCKET + " --set awsRegion=" + REGION)
                        .succeeded()
                        .out());
        return new Takeover(
                shop,
                () -> List.of(
                        Data.listAt(s3("list_object_versions", ""), "Versions"),
                        Data.at(s3("get_bucket_cors", ""), "CORSRules"),
                        Data.at(s3("get_bucket_versioning", ""), "Status")),
                withKills);
    }

    @Test
    void aBucketComesWithItsSettings() {
        Takeover takeover = importedBucket(false);
        assertThat(Scratch.read(shop.folder().resolve("a.yaml")))
                .contains("# Adopting it blocks all public access", "team: a", "versioningEnabled: true");

        String shown = shop.plinth("up --yes .").succeeded().out();

        assertThat(shown.lines()
                        .filter(line -> line.matches(" +[<+~!-] .*"))
                        .map(line -> line.strip().replaceAll("^. (\\S+) +(\\S+).*", "$1 $2")))
                .containsExactlyInAnyOrder(
                        "import bucket",
                        "import versioning",
                        "import cors",
                        "import encryption",
                        "import ownership-controls",
                        "create public-access-block");
        assertThat(shown.lines().filter(line -> line.contains(" -> ")))
                .isNotEmpty()
                .allMatch(line -> line.contains("plinth.dev/"));
        assertThat(takeover.actions()).isEmpty();
    }

    @Test
    @Tag("long")
    void aBucketSurvivesAKillAtEachStep() {
        assertThat(importedBucket(true).run("legacy-files"))
                .containsExactly(
                        "stack init",
                        "refresh",
                        "stack import",
                        "up",
                        "stack rename",
                        "up",
                        "stack import",
                        "stack rm");
    }

    @Test
    @Tag("long")
    void aDatabaseKeepsWhatTheKindWouldChoose() {
        moto.call(REGION, "rds", "create_db_instance", Data.mapAt(Data.parse("x", """
                {DBInstanceIdentifier: orders, Engine: postgres, EngineVersion: '16.4', DBInstanceClass: db.t3.small, AllocatedStorage: 30, Port: 6543,
                 MasterUsername: boss, MasterUserPassword: not-read-back, DBName: sales, BackupRetentionPeriod: 21, Tags: [{Key: Cost Center, Value: a b}]}""")));
        Supplier<Object> live = () -> Maps.filterKeys(
                Data.mapAt(moto.call(REGION, "rds", "describe_db_instances", Map.of()), "DBInstances", 0),
                key -> !key.matches(".*Time"));
        Object before = live.get();
        shop.environment().put("ORDERS_PASSWORD", Stack.MARKER);
        shop.write(
                "a.yaml",
                shop.plinth("import Database orders --set region=" + REGION)
                        .succeeded()
                        .out());

        assertThat(shop.plinth("up --yes .").succeeded().out())
                .contains("< import  instance")
                .doesNotContain(" -> ");

        assertThat(live.get()).isEqualTo(before);
        shop.plinth("preview --expect-no-changes .").succeeded();
        assertThat(shop.plinth("outputs --show-secrets .").succeeded().out())
                .containsPattern("postgres://boss:" + Stack.MARKER + "@orders\\..*:6543/sales");
        assertThat(Scratch.readAll(shop.home().resolve("state"))).doesNotContain(Stack.MARKER);
    }
}
