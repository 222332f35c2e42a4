package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Shape;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.runtime.engine.StackId;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names that cloud kinds take, and the references that their specs show to be of no use. */
class NamesAndOutputsTest {
    private static final String REGION = "region: eu-west-1";
    private static final String SUBNETS = "subnetIds: [subnet-0a1b2c3d, subnet-4e5f6a7b]";
    private static final String ROLE = "trustedServices: [eks.amazonaws.com]";
    private static final String RDS = REGION + ", engine: postgres, engineVersion: '16', instanceClass: db.t4g.micro,"
            + " allocatedStorageGb: 20, securityGroupIds: [sg-0a1b2c3d], " + SUBNETS;
    private static final String DROPLET = "dropletName: web, region: fra1, size: s-1vcpu-2gb, image: ubuntu-24-04-x64,"
            + " vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4, sshKeys: [40719256]";

    /** A name may go on with more metadata, as in {@code db,id=a}. */
    private static Loaded load(String manifests) {
        return Loaded.ofManifests(manifests
                .replaceAll(",(\\w+)=", ",$1:\t")
                .replace("REGION", REGION)
                .replace("ROLE", ROLE)
                .replace("RDS", RDS)
                .replace("DROPLET", DROPLET)
                .split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        AwsIamRole       | MyAppRole   | ROLE
        AwsIamRole       | my_role     | ROLE
        AwsSqsQueue      | orders.fifo | REGION, fifoQueue: true
        AwsSecurityGroup | web_sg      | REGION, vpcId: vpc-0a1b2c3d, description: Web
        """)
    void aWideNameIsTheNameAtTheCloud(String kind, String name, String spec) {
        Loaded loaded = load(kind + " " + name + " " + spec);
        assertThat(loaded.plan(name).resources())
                .anySatisfy(resource -> assertThat(resource.inputs()).containsEntry("name", name));
        assertThat(StackId.of("shop", loaded.only()).label()).isEqualTo(kind + "/" + name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AwsEcrRepo MyRepo REGION                        | default for spec.repositoryName
        AwsSqsQueue a.b REGION                          | default for spec.queueName
        AwsSqsQueue orders.fifo REGION                  | only a FIFO queue's name
        DigitalOceanBucket my_files region: fra1        | default for spec.bucketName
        AwsRdsInstance my_db RDS                        | RDS refuses this
        AwsS3Bucket My_Files awsRegion: eu-west-1       | lower-case DNS label
        AwsIamRole web ROLE; AwsIamRole Web ROLE        | differs only in case
        AwsIamRole Web,movedFrom=web ROLE              | apart from case
        AwsSqsQueue q.fifo REGION, fifoQueue: true; AwsSqsQueue q REGION, fifoQueue: true | 'q.fifo'
        """)
    void aNameThatCannotWorkIsRefused(String manifests, String message) {
        Loaded loaded = load(manifests);
        assertThat(loaded.problems().errorCount()).as(loaded.report()).isEqualTo(1);
        assertThat(loaded.report()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AwsEcrRepo MyRepo REGION, repositoryName: shop/web
        AwsIamRole My_Role,movedFrom=Old.Role ROLE; AwsSqsQueue q,dependsOn=[AwsIamRole/My_Role] REGION
        AwsRoute53Zone example.com REGION, queryLogGroupName: ''
        AwsSqsQueue q REGION, kmsKeyId: ''
        DigitalOceanDroplet web DROPLET, userData: ''
        """)
    void theseLoad(String manifests) {
        assertThat(load(manifests).report()).isEmpty();
    }

    @Test
    void anEmptyPasswordOrRequiredValueStaysAnError() {
        assertThat(load("AwsRdsInstance db RDS, password: ''").problems().hasErrors())
                .isTrue();
        assertThat(load("AwsSecurityGroup web REGION, vpcId: '', description: Web")
                        .problems()
                        .hasErrors())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AwsRdsInstance x RDS                               | AwsRdsInstance.x.url                 | master_secret_arn
        AwsRdsInstance x RDS, password: {fromEnv: P}       | AwsRdsInstance.x.url                 |
        AwsRdsInstance x RDS, password: {fromEnv: P}       | AwsRdsInstance.x.master_secret_arn   | Use password or url
        AwsIamRole My_Role ROLE                            | AwsIamRole.My_Role.instance_profile_arn | instanceProfile: true
        AwsIamRole x trustedServices: [ec2.amazonaws.com]  | AwsIamRole.x.instance_profile_arn    |
        DigitalOceanDroplet x DROPLET                      | DigitalOceanDroplet.x.ipv6_address   | enableIpv6
        DigitalOceanDroplet x DROPLET, enableIpv6: true    | DigitalOceanDroplet.x.ipv6_address   |
        DigitalOceanDroplet x DROPLET                      | DigitalOceanDroplet.x.ipv6_address == '' ? 'a' : 'b' |
        DigitalOceanBucket files region: fra1              | DigitalOceanBucket.files.access_key_id | Set keyPermission
        DigitalOceanBucket files region: fra1, keyPermission: READ | DigitalOceanBucket.files.access_key_id |
        AwsSecretsManager x REGION, secretNames: [api]     | AwsSecretsManager.x.secret_arn_map['apii'] | Did you mean 'api'?
        AwsSecretsManager x REGION, secretNames: [api]     | AwsSecretsManager.x.secret_arn_map.apii | no key 'apii'
        AwsSecretsManager x REGION, values: {api: {fromEnv: A}} | AwsSecretsManager.x.secret_arn_map['api'] |
        AwsSecretsManager x REGION, secretNames: [api]     | 'b' in AwsSecretsManager.x.secret_arn_map ? AwsSecretsManager.x.secret_arn_map['b'] : 'c' |
        """)
    void anOutputThatWillBeMissingIsRefused(String source, String formula, @Nullable String message) {
        Loaded loaded =
                load(source + "; AwsSecretsManager reader REGION, values: {v: {$expr: \"${" + formula + "}\"}}");
        assertThat(loaded.problems().errorCount()).as(loaded.report()).isEqualTo(message == null ? 0 : 1);
        assertThat(loaded.report()).contains(message == null ? "" : message);
    }

    @ParameterizedTest
    @CsvSource({"prod-c7, 1", "c7, 0", "'', 0"})
    void aManifestsNameStandsForAClustersOnlyIfTheyAgree(String clusterName, int errors) {
        Loaded loaded = Loaded.ofManifests(
                "AwsEksCluster c7 %s, %s, clusterRoleArn: 'arn:aws:iam::123456789012:role/c', clusterName: '%s'"
                        .formatted(REGION, SUBNETS, clusterName),
                "AwsEksNodeGroup n " + REGION + ", " + SUBNETS
                        + ", nodeRoleArn: 'arn:aws:iam::123456789012:role/n', instanceType: m7i.large,"
                        + " scaling: {minSize: 1, maxSize: 2, desiredSize: 1},"
                        + " clusterName: {valueFrom: {kind: AwsEksCluster, name: c7, fieldPath: metadata.name}}");
        assertThat(loaded.problems().errorCount()).as(loaded.report()).isEqualTo(errors);
        assertThat(loaded.report().contains("status.outputs.name")).isEqualTo(errors > 0);
    }

    @Test
    void anAliasToALoadBalancerIsToBeWrittenAsText() {
        assertThat(load("AwsRoute53DnsRecord www REGION, zoneId: Z0123456789ABCDEFGHIJ, name: www.example.com, type: A,"
                                + " aliasTarget: {zoneId: Z2FDTNDATAQYW2, dnsName: {valueFrom: {kind: AwsAlb, name: web, fieldPath: status.outputs.dns}}}")
                        .report())
                .contains("Write the value as text, as in dnsName:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        AwsSqsQueue | region: eu-west-1, accountId: 111111111111 | region: eu-west-1, accountId: 222222222222 | 0
        AwsSqsQueue | region: eu-west-1, accountId: 111111111111 | region: eu-west-1                          | 1
        AwsSqsQueue | region: eu-west-1                          | region: us-east-1                          | 0
        AwsIamRole  | region: eu-west-1                          | region: us-east-1                          | 1
        AwsIamRole  | accountId: 111111111111                    | accountId: 222222222222                    | 0
        AwsS3Bucket | region: eu-west-1, accountId: 111111111111 | region: us-east-1, accountId: 222222222222 | 1
        """)
    void environmentsClashOnlyWhereTheyMayMeet(String kind, String dev, String prod, int warnings) {
        Path folder = Scratch.folder();
        Scratch.write(folder.resolve("plinth.yaml"), "name: shop");
        Scratch.write(folder.resolve("environments/dev.yaml"), "aws: {" + dev + "}");
        Scratch.write(folder.resolve("environments/prod.yaml"), "aws: {" + prod + "}");
        Scratch.write(
                folder.resolve("a.yaml"),
                "{apiVersion: plinth.dev/v1, kind: %s, metadata: {name: orders}, spec: {%s}}"
                        .formatted(
                                kind,
                                kind.equals("AwsIamRole")
                                        ? ROLE
                                        : kind.equals("AwsS3Bucket") ? "awsRegion: eu-west-1" : ""));
        Loaded loaded = Loaded.in("dev", folder);
        assertThat(loaded.codes()).as(loaded.report()).hasSize(warnings).allMatch(code -> code.startsWith("warning"));
    }

    @Test
    void anRdsInstanceIsNamedAfterItsIdAndANewIdIsGuarded() {
        Loaded first = load("AwsRdsInstance db,id=rds-1 RDS");
        assertThat(first.plan("db").resources())
                .anySatisfy(resource -> assertThat(resource.inputs()).containsEntry("identifier", "rds-1"));
        assertThat(Changes.between(
                        first.only(), load("AwsRdsInstance db,id=rds-2 RDS").only()))
                .filteredOn(change -> change.hazard().isPresent())
                .extracting(Change::path)
                .containsExactly("spec.identifier");
    }

    @Test
    void aRemovedSecretIsNamed() {
        assertThat(Changes.between(
                        load("AwsSecretsManager app REGION, secretNames: [api, smtp-password]")
                                .only(),
                        load("AwsSecretsManager app REGION, secretNames: [api]").only()))
                .extracting(Change::detail)
                .contains("\"smtp-password\" removed");
    }

    @Test
    void aListedRuleNamesItsField() {
        Shape vpc = Shape.of(
                load("AwsVpc v REGION, cidrBlock: 10.0.0.0/16").only().spec().getDescriptorForType());
        assertThat(FieldFacts.crossFieldRules(vpc)).contains("ipv6CidrBlock must come from a pool");
    }
}
