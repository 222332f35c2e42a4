package dev.plinth.multi.database.module;

import com.google.common.base.Strings;
import com.pulumi.aws.ec2.SecurityGroup;
import com.pulumi.aws.ec2.SecurityGroupArgs;
import com.pulumi.aws.ec2.inputs.SecurityGroupIngressArgs;
import com.pulumi.aws.rds.Instance;
import com.pulumi.aws.rds.InstanceArgs;
import com.pulumi.aws.rds.SubnetGroup;
import com.pulumi.aws.rds.SubnetGroupArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsProvider;
import dev.plinth.core.syntax.Data;
import dev.plinth.multi.database.DatabaseSpec;
import dev.plinth.multi.database.Locals;
import dev.plinth.runtime.ModuleContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A private, encrypted RDS instance behind a security group of its own. */
final class AwsDatabase {
    private static final int BACKUP_DAYS = 7;

    /** From this size on, RDS stripes gp3 storage, which raises its least IOPS and MiB/s. Below it, neither may be sent. */
    private static final int STRIPED_SIZE = 400;

    private static final int STRIPED_IOPS = 12_000;
    private static final int STRIPED_THROUGHPUT = 500;

    /** What Plinth chooses for a new instance, or what the provider would switch off since the kind cannot say it. */
    private static final List<String> KEPT_WHEN_ADOPTED = List.of(
            "tags",
            "username",
            "dbName",
            "port",
            "storageType",
            "storageEncrypted",
            "iops",
            "storageThroughput",
            "maxAllocatedStorage",
            "publiclyAccessible",
            "backupRetentionPeriod",
            "copyTagsToSnapshot",
            "monitoringInterval",
            "performanceInsightsEnabled",
            "enabledCloudwatchLogsExports",
            "iamDatabaseAuthenticationEnabled",
            "dedicatedLogVolume",
            "customerOwnedIpEnabled",
            "domain",
            "domainIamRoleName");

    private final ModuleContext context;
    private final Locals locals;
    private final DatabaseSpec spec;
    private final AwsProvider provider;

    AwsDatabase(ModuleContext context, Locals locals) {
        this.context = context;
        this.locals = locals;
        this.spec = locals.spec();
        this.provider = AwsProvider.of(context, locals, spec.getRegion());
    }

    Connection create() {
        String stem = Conventions.stem(locals.name());
        // An adopted instance keeps its own groups, unless the spec lists clients.
        Optional<Output<String>> securityGroup = spec.hasAdopted() && spec.getSecurityIpsCount() == 0
                ? Optional.empty()
                : Optional.of(securityGroup().id());
        InstanceArgs.Builder args = InstanceArgs.builder()
                .identifierPrefix(stem + "-")
                .engine(spec.getEngine().name())
                .engineVersion(spec.getVersion())
                .allowMajorVersionUpgrade(true)
                // RDS would otherwise move past a version that names its minor release.
                .autoMinorVersionUpgrade(Series.of(spec).equals(spec.getVersion()))
                .applyImmediately(true)
                .instanceClass(spec.getInstanceClass())
                .allocatedStorage(spec.getSize())
                .storageType("gp3")
                .storageEncrypted(true)
                .dbName(Conventions.DATABASE)
                .username(Conventions.USER)
                .password(
                        spec.hasAdopted()
                                ? locals.resolve(spec.getAdopted().getPassword())
                                : FirstValue.password(context))
                .port(Conventions.port(spec))
                .publiclyAccessible(false)
                .backupRetentionPeriod(BACKUP_DAYS)
                .deleteAutomatedBackups(false)
                .deletionProtection(locals.manifest().metadata().getProtect())
                .skipFinalSnapshot(false)
                // A name that is taken fails the deletion. The group's id is stable, and unique to this instance.
                .finalSnapshotIdentifier(
                        securityGroup.orElse(Output.of("adopted")).applyValue(id -> stem + "-final-" + id))
                .copyTagsToSnapshot(true)
                .tags(locals.labels());
        securityGroup.ifPresent(id -> args.vpcSecurityGroupIds(id.applyValue(List::of)));
        if (spec.getSize() >= STRIPED_SIZE) {
            // Left out, the provider would send a growing volume's old IOPS again, which RDS refuses.
            args.iops(STRIPED_IOPS).storageThroughput(STRIPED_THROUGHPUT);
        }
        locals.vpc().ifPresent(vpc -> args.dbSubnetGroupName(subnetGroup(vpc).name()));
        Instance instance = new Instance(
                locals.resourceName("instance"),
                args.build(),
                context.options(provider).ignoreChanges(ignoredInputs()).build());
        return new Connection(
                instance.address(),
                spec.hasAdopted() ? instance.port() : Output.of(Conventions.port(spec)),
                spec.hasAdopted() ? instance.username() : Output.of(Conventions.USER),
                spec.hasAdopted() ? databaseOf(instance) : Output.of(Conventions.DATABASE),
                instance.password().applyValue(Optional::orElseThrow));
    }

    /** Deletion protection follows metadata.protect, so while that stays off, what someone set at AWS stays too. */
    private List<String> ignoredInputs() {
        boolean staysUnprotected = !locals.manifest().metadata().getProtect()
                && context.deployedManifest()
                        .filter(before -> !Boolean.TRUE.equals(Data.at(before, "metadata", "protect")))
                        .isPresent();
        List<String> ignored = new ArrayList<>(List.of("identifierPrefix"));
        ignored.addAll(spec.hasAdopted() ? KEPT_WHEN_ADOPTED : List.of("password"));
        if (staysUnprotected) {
            ignored.add("deletionProtection");
        }
        return ignored;
    }

    /** One that was created with no database has only its engine's own. */
    private Output<String> databaseOf(Instance instance) {
        return instance.dbName()
                .applyValue(
                        name -> Strings.isNullOrEmpty(name) ? spec.getEngine().name() : name);
    }

    private SecurityGroup securityGroup() {
        SecurityGroupIngressArgs clients = SecurityGroupIngressArgs.builder()
                .protocol("tcp")
                .fromPort(Conventions.port(spec))
                .toPort(Conventions.port(spec))
                .cidrBlocks(Conventions.allowedRanges(spec))
                .build();
        SecurityGroupArgs.Builder args = SecurityGroupArgs.builder()
                // A new description replaces the group, so a new engine's instance gets a new snapshot name.
                .description("Clients of a " + spec.getEngine() + " database")
                // Only an empty list revokes the last rule; an absent one would leave it.
                .ingress(spec.getSecurityIpsCount() == 0 ? List.of() : List.of(clients))
                .tags(locals.labels());
        locals.vpc().ifPresent(args::vpcId);
        return new SecurityGroup(
                locals.resourceName("security-group"),
                args.build(),
                context.options(provider).build());
    }

    private SubnetGroup subnetGroup(Output<String> vpc) {
        return new SubnetGroup(
                locals.resourceName("subnet-group"),
                SubnetGroupArgs.builder()
                        // A group cannot move to another VPC, and a new name replaces it.
                        .namePrefix(vpc.applyValue(id -> id + "-"))
                        .subnetIds(spec.getSubnetsList())
                        .tags(locals.labels())
                        .build(),
                context.options(provider).build());
    }
}
