package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Reimport;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** RDS instances through the real provider, with moto standing in for AWS. */
@Tag("long")
class RdsOnMotoTest {
    private static final String REGION = "eu-west-1";

    private final Moto moto = new Moto();

    @AfterEach
    void stopMoto() {
        moto.close();
    }

    private Object call(String service, String operation, String parameters) {
        return moto.call(REGION, service, operation, Data.mapAt(Data.parse("call.yaml", "{" + parameters + "}")));
    }

    private Object onlyInstance() {
        return Data.mapAt(call("rds", "describe_db_instances", ""), "DBInstances", 0);
    }

    @Test
    void instancesAreImportedAndAdoptedAsTheyAre() {
        List<String> subnets = Data.listAt(call("ec2", "describe_subnets", ""), "Subnets").stream()
                .map(subnet -> Data.textAt(subnet, "SubnetId"))
                .toList();
        call(
                "rds",
                "create_db_subnet_group",
                "DBSubnetGroupName: shared, DBSubnetGroupDescription: ours, SubnetIds: " + subnets);
        String common =
                "DBInstanceClass: db.t3.small, AllocatedStorage: 30, DBSubnetGroupName: shared, MasterUsername: boss,"
                        + " CopyTagsToSnapshot: true, ";
        call("rds", "create_db_instance", common + """
                DBInstanceIdentifier: orders, Engine: postgres, EngineVersion: '16.4', Port: 6543, MasterUserPassword: not-read-back,
                DBName: sales, BackupRetentionPeriod: 21, MultiAZ: true, MaxAllocatedStorage: 90, Tags: [{Key: Cost Center, Value: a b}]""");
        call("rds", "create_db_instance", common + """
                DBInstanceIdentifier: stock, Engine: mysql, EngineVersion: 8.4.3, AutoMinorVersionUpgrade: false, StorageType: gp3,
                ManageMasterUserPassword: true, DeletionProtection: true""");
        Reimport reimport = new Reimport(moto);
        Workspace project = reimport.project();

        assertThat(reimport.add("AwsRdsInstance orders --set region=" + REGION)).contains("ORDERS_PASSWORD");
        assertThat(reimport.add("AwsRdsInstance stock --set region=" + REGION)).doesNotContain("password:");
        project.environment().put("ORDERS_PASSWORD", "with/" + Stack.MARKER);
        assertThat(project.plinth("preview --only orders .").failed().output())
                .contains("password holds a character that RDS refuses")
                .doesNotContain(Stack.MARKER);
        project.environment().put("ORDERS_PASSWORD", "a:" + Stack.MARKER);
        reimport.assertAdoptedAsItIs();

        assertThat(project.plinth("outputs --show-secrets .").succeeded().out())
                .containsPattern("postgres://boss:a%3A" + Stack.MARKER + "@orders\\..*:6543/sales")
                .contains("arn:aws:secretsmanager:");
    }

    @Test
    void aDatabaseGivesUpItsStandbyButNotTheBackupsThatItWasGivenAtAws() {
        Workspace project = new Workspace().write("plinth.yaml", "name: shop").write("db.yaml", """
                apiVersion: plinth.dev/v1
                kind: Database
                metadata: {name: db}
                spec: {engine: postgres, version: 16, provider: aws, region: eu-west-1, size: 20, instanceClass: db.t3.micro,
                  securityIPs: [10.0.0.0/18], highlyAvailable: true}
                """);
        project.environment().putAll(moto.environment());
        project.plinth("up --yes .").succeeded();
        assertThat(Data.at(onlyInstance(), "MultiAZ")).isEqualTo(true);

        project.edit("db.yaml", ", highlyAvailable: true", "")
                .plinth("up --yes --allow-replace Database/db:spec.highlyAvailable .")
                .succeeded();
        assertThat(Data.at(onlyInstance(), "MultiAZ")).isEqualTo(false);
        project.plinth("preview --expect-no-changes .").succeeded();

        moto.call(
                REGION,
                "rds",
                "modify_db_instance",
                Map.of(
                        "DBInstanceIdentifier",
                        Data.textAt(onlyInstance(), "DBInstanceIdentifier"),
                        "BackupRetentionPeriod",
                        30));
        project.plinth("refresh .").succeeded();
        assertThat(project.plinth("up --yes .").failed().err()).contains("shorten its backups from 30 days to 7");
    }
}
