package dev.plinth.aws.rdsinstance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.aws.rdsinstance.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsRdsInstanceTest {
    private static final String BASE = "region: eu-west-1, engine: postgres, engineVersion: '16',"
            + " instanceClass: db.t4g.micro, allocatedStorageGb: 100, subnetIds: [subnet-a, subnet-b]";
    private static final String FOUND = """
            identifier: orders, engine: mysql, engineVersionActual: 8.4.3, instanceClass: db.m6g.large, allocatedStorage: 500,
            storageType: io2, iops: 20000, storageEncrypted: false, dbSubnetGroupName: shared, vpcSecurityGroupIds: [sg-a],
            port: 3307, publiclyAccessible: true, multiAz: true, dbName: sales, username: boss, backupRetentionPeriod: 0,
            maintenanceWindow: 'sun:03:00-sun:04:00', deletionProtection: true, autoMinorVersionUpgrade: false""";

    private static Map<String, @Nullable Object> merged(String base, @Nullable String more) {
        Map<String, @Nullable Object> data = Data.mapAt(Data.parse("base.yaml", "{" + base + "}"));
        data.putAll(Data.mapAt(Data.parse("more.yaml", "{" + Objects.toString(more, "") + "}")));
        data.values().removeIf(Objects::isNull);
        return data;
    }

    private static Trial trial(@Nullable String more) {
        return Trial.ofSpec(new Registration(), Json.compact(merged(BASE, more)));
    }

    private static Map<String, @Nullable Object> inputs(String more) {
        return trial(more).plan().resource("instance").inputs();
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void isSafeByDefaultAndCanBeDeleted() {
        assertThat(inputs("port: 0"))
                .contains(
                        entry("storageEncrypted", true),
                        entry("publiclyAccessible", false),
                        entry("backupRetentionPeriod", 7L),
                        entry("skipFinalSnapshot", false),
                        entry("finalSnapshotIdentifier", "test-final-xxxxxxxx"),
                        entry("deletionProtection", false),
                        entry("manageMasterUserPassword", true),
                        entry("port", 5432L))
                .doesNotContainKey("password");
    }

    @Test
    void takesAPlantonManifestAsItIs() {
        Trial trial = Trial.of(new Registration(), """
                apiVersion: aws.planton.dev/v1
                kind: AwsRdsInstance
                metadata: {name: shop}
                spec:
                  region: us-east-1
                  subnet_ids: [{value: subnet-a}, {value: subnet-b}]
                  engine: mysql
                  engine_version: 8.0.35
                  instance_class: db.t3.micro
                  allocated_storage_gb: 10
                  storage_encrypted: false
                  username: admin
                  password: a-long-password
                """);

        assertThat(trial.plan().resource("instance").inputs())
                .contains(entry("storageEncrypted", false), entry("storageType", "gp2"), entry("port", 3306L))
                .doesNotContainKey("manageMasterUserPassword");
        assertThat(trial.plan().outputs().get("url")).isInstanceOf(Plan.Hidden.class);
    }

    @Test
    void warnsThatANamedGroupKeepsItsOwnSubnets() {
        Trial trial = trial("dbSubnetGroupName: shared");

        assertThat(trial.summary()).containsExactly("warning rule.subnet_ids.unused spec.subnetIds");
        assertThat(trial.plan().resources())
                .noneMatch(resource -> resource.name().equals("subnet-group"));
    }

    @ParameterizedTest
    @CsvSource({"postgres, 399,", "postgres, 400, 12000", "oracle-ee, 200, 12000", "sqlserver-se, 4000,"})
    void sendsIopsOnlyForAStripedVolume(String engine, int size, @Nullable Long iops) {
        assertThat(inputs("engine: " + engine + ", allocatedStorageGb: " + size).get("iops"))
                .isEqualTo(iops);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres  | 7f3a9c                                     | from 8 to 128 characters
            mysql     | 7f3a9c7f3a9c7f3a9c7f3a9c7f3a9c7f3a9c7f3a9c | from 8 to 41 characters
            postgres  | 7f3a9c/7f3a9c                              | a character that RDS refuses
            postgres  | 7f3a9c 7f3a9c                              | a character that RDS refuses
            postgres  | 7f3a9cé7f3a9c                              | a character that RDS refuses
            oracle-ee | 7f3a9c&7f3a9c                              | a character that RDS refuses
            """)
    void refusesAPasswordWithoutShowingIt(String engine, String password, String message) {
        Trial trial = trial("engine: " + engine + ", password: '" + password + "'");

        assertThat(trial.summary()).contains("error invalid-content spec.password");
        assertThat(trial.report()).contains(message).doesNotContain("7f3a9c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            username: admin                                  | spec.username
            username: admin, engine: mysql                   |
            username: pg_owner                               | spec.username
            username: seventeen_letters, engine: mysql       | spec.username
            username: seventeen_letters                      |
            username: my-user                                | spec.username
            databaseName: shop, engine: sqlserver-se         | spec.databaseName
            databaseName: shop, engine: oracle-ee            | spec.databaseName
            databaseName: SHOP, engine: oracle-ee            |
            identifier: a--b                                 | spec.identifier
            iops: 3000                                       | spec.iops
            iops: 3000, engine: sqlserver-se                 |
            iops: 3000, allocatedStorageGb: 400              | spec.iops
            iops: 15000, allocatedStorageGb: 400             |
            backupWindow: '23:45-00:15'                      |
            backupWindow: '02:00-02:29'                      | spec.backupWindow
            backupWindow: '02:00-03:00', maintenanceWindow: 'sun:03:00-sun:04:00' |
            backupWindow: '00:00-00:30', maintenanceWindow: 'sun:23:30-mon:00:01' | spec.backupWindow
            """)
    void checksWhatRdsWouldRefuse(String more, @Nullable String path) {
        assertThat(trial(more).summary())
                .containsExactlyElementsOf(Stream.ofNullable(path)
                        .map(field -> "error invalid-content " + field)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                                    | allocatedStorageGb: 110  | update spec.allocatedStorageGb
                                    | allocatedStorageGb: 109  | update spec.allocatedStorageGb refused
                                    | allocatedStorageGb: 50   | update spec.allocatedStorageGb refused
                                    | engineVersion: '17'      | update spec.engineVersion guarded
                                    | engineVersion: '15'      | update spec.engineVersion refused
            engineVersion: '16.4'   |                          | update spec.engineVersion
                                    | engine: mysql            | replace spec.engine guarded
                                    | username: boss           | replace spec.username guarded
                                    | databaseName: shop       | replace spec.databaseName guarded
            storageEncrypted: false |                          | replace spec.storageEncrypted guarded
                                    | backupRetentionDays: 0   | update spec.backupRetentionDays guarded
            backupRetentionDays: 30 |                          | update spec.backupRetentionDays guarded
            backupRetentionDays: 0  |                          | update spec.backupRetentionDays
                                    | publiclyAccessible: true | update spec.publiclyAccessible guarded
            publiclyAccessible: true |                         | update spec.publiclyAccessible
                                    | identifier: other        | update spec.identifier guarded
            password: {fromEnv: A}  |                          | update spec.password guarded
                                    | password: {fromEnv: A}   | update spec.password
            multiAz: true           |                          | update spec.multiAz guarded
                                    | multiAz: true            | update spec.multiAz
                                    | skipFinalSnapshot: true  | update spec.skipFinalSnapshot guarded
            skipFinalSnapshot: true |                          | update spec.skipFinalSnapshot
            engine: mysql, engineVersion: 8.0.40 | engine: mysql, engineVersion: 8.4.3 | update spec.engineVersion guarded
            engine: mysql, engineVersion: 8.4.2  | engine: mysql, engineVersion: 8.4.3 | update spec.engineVersion
            parameterGroupName: a   | parameterGroupName: b    | update spec.parameterGroupName
            parameterGroupName: a   |                          | update spec.parameterGroupName refused
            securityGroupIds: [sg-a] | securityGroupIds: [sg-b] | update spec.securityGroupIds
            securityGroupIds: [sg-a] |                         | update spec.securityGroupIds refused
                                    | subnetIds: [subnet-b, subnet-c] | update spec.subnetIds
                                    | subnetIds: [subnet-c, subnet-d] | update spec.subnetIds refused
            """)
    void judgesAChange(@Nullable String before, @Nullable String after, String expected) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(expected);
    }

    @Test
    void refusesAKeyOfAnotherRegion() {
        assertThat(trial("kmsKeyId: 'arn:aws:kms:us-east-1:123456789012:key/a'").summary())
                .containsExactly("error invalid-content spec.kmsKeyId");
    }

    /** The provider's reply is simulated. */
    private static ImportContext finding(String more) {
        return new ImportContext(
                "orders",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resource("aws:rds/instance:Instance", merged(FOUND, more)));
    }

    @Test
    void anImportPlansWhatExists() throws IOException {
        ImportContext context = finding("parameterGroupName: default.mysql8.4, monitoringInterval: 60");
        Map<String, @Nullable Object> spec = Importer.read(context);
        Plan.Resource instance =
                Trial.ofSpec(new Registration(), Json.compact(spec)).plan().resource("instance");

        assertThat(instance.inputs())
                .containsAllEntriesOf(merged(FOUND, "engineVersionActual: null, engineVersion: 8.4.3"))
                .doesNotContainKey("parameterGroupName");
        assertThat(instance.ignoreChanges()).contains("monitoringInterval");
        assertThat(spec.get("password")).isEqualTo(Map.of("fromEnv", "ORDERS_PASSWORD"));
        assertThat(context.notes()).anyMatch(note -> note.endsWith("its monitoringInterval."));
    }

    @Test
    void anImportLeavesToRdsWhatRdsManages() throws IOException {
        assertThat(Importer.read(finding("masterUserSecrets: [{secretArn: a}], autoMinorVersionUpgrade: true")))
                .containsEntry("engineVersion", "8.4")
                .doesNotContainKey("password");
    }

    @ParameterizedTest
    @CsvSource({"replicateSourceDb: main, read replica", "engine: aurora-mysql, aurora-mysql"})
    void anImportRefusesWhatIsNoInstanceOfItsOwn(String more, String reason) {
        assertThatThrownBy(() -> Importer.read(finding(more))).hasMessageContaining(reason);
    }
}
