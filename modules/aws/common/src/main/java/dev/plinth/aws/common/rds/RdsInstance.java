package dev.plinth.aws.common.rds;

import com.google.common.base.Strings;
import com.pulumi.aws.rds.Instance;
import com.pulumi.aws.rds.InstanceArgs;
import com.pulumi.aws.rds.SubnetGroup;
import com.pulumi.aws.rds.SubnetGroupArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Builds an RDS instance. Unless a kind says otherwise, it is private and encrypted, and its data outlives it. */
public final class RdsInstance {
    private static final int BACKUP_DAYS = 7;

    /** What no kind can say, and what the provider would therefore switch off. */
    public static final List<String> UNMANAGED = List.of(
            "maxAllocatedStorage",
            "monitoringInterval",
            "performanceInsightsEnabled",
            "enabledCloudwatchLogsExports",
            "iamDatabaseAuthenticationEnabled",
            "dedicatedLogVolume",
            "customerOwnedIpEnabled",
            "domain",
            "domainIamRoleName");

    /** The least MiB/s of a striped gp3 volume. */
    public static final int STRIPED_THROUGHPUT = 500;

    /** The resource, and how to log in to it. */
    public record Created(Instance instance, Connection connection) {}

    private final AwsSite site;
    private final RdsServer server;
    private final InstanceArgs.Builder args;
    private final List<String> kept = new ArrayList<>();

    public RdsInstance(AwsSite site, RdsServer server) {
        this.site = site;
        this.server = server;
        this.args = InstanceArgs.builder()
                .engine(server.engine())
                .engineVersion(server.version())
                .allowMajorVersionUpgrade(true)
                // RDS would otherwise move past a version that names its minor release.
                .autoMinorVersionUpgrade(server.series().equals(server.version()))
                .applyImmediately(true)
                .instanceClass(server.instanceClass())
                .allocatedStorage(server.size())
                .storageEncrypted(true)
                .port(server.family().port())
                .publiclyAccessible(false)
                .backupRetentionPeriod(BACKUP_DAYS)
                .copyTagsToSnapshot(true)
                .tags(site.tags());
        if (server.family() == RdsEngine.SQLSERVER) {
            args.licenseModel("license-included");
        }
    }

    /** For the inputs that follow from a field with no more said. */
    public InstanceArgs.Builder args() {
        return args;
    }

    /** These inputs count only when it is created. */
    public RdsInstance keep(List<String> inputs) {
        kept.addAll(inputs);
        return this;
    }

    /** {@code iops} is 0 for the least that the type has. */
    public RdsInstance storage(String type, int iops) {
        args.storageType(type);
        if (type.equals("gp3") && server.isStriped()) {
            // Left out, the provider would send a growing volume's old IOPS again, which RDS refuses.
            args.iops(Math.max(iops, server.leastIops())).storageThroughput(STRIPED_THROUGHPUT);
        } else if (iops > 0) {
            args.iops(iops);
        }
        return this;
    }

    /** A name that is taken fails the deletion, so it must be this instance's alone. */
    public RdsInstance finalSnapshot(Output<String> name, boolean skipped) {
        args.finalSnapshotIdentifier(name).skipFinalSnapshot(skipped).deleteAutomatedBackups(skipped);
        return this;
    }

    /** Puts it in a subnet group of its own, which a new {@code namePrefix} replaces unless that is kept. */
    public RdsInstance inSubnets(Output<List<String>> ids, Output<String> namePrefix, String... keptByGroup) {
        SubnetGroup group = new SubnetGroup(
                site.name("subnet-group"),
                SubnetGroupArgs.builder()
                        .namePrefix(namePrefix)
                        .subnetIds(ids)
                        .tags(site.tags())
                        .build(),
                site.context()
                        .options(site.provider())
                        .ignoreChanges(keptByGroup)
                        .build());
        args.dbSubnetGroupName(group.name());
        return this;
    }

    /** Deletion protection follows metadata.protect and a kind's deletionProtection. While both stay off, what someone set at AWS stays too. */
    public Created create(boolean deletionProtection) {
        boolean isProtected =
                deletionProtection || site.locals().manifest().metadata().getProtect();
        List<String> ignored = new ArrayList<>(kept);
        if (!isProtected
                && site.context()
                        .deployedManifest()
                        .filter(before -> !wasProtected(before))
                        .isPresent()) {
            ignored.add("deletionProtection");
        }
        InstanceArgs inputs = args.deletionProtection(isProtected).build();
        Instance instance = new Instance(
                site.name("instance"),
                inputs,
                site.context()
                        .options(site.provider())
                        .ignoreChanges(ignored)
                        // Two instances cannot have one identifier.
                        .deleteBeforeReplace(inputs.identifier().isPresent())
                        .build());
        return new Created(instance, connection(instance, inputs));
    }

    private static boolean wasProtected(Object manifest) {
        return Boolean.TRUE.equals(Data.at(manifest, "metadata", "protect"))
                || Boolean.TRUE.equals(Data.at(manifest, "spec", "deletionProtection"));
    }

    private Connection connection(Instance instance, InstanceArgs inputs) {
        Function<String, String> orTheEngines =
                name -> Strings.isNullOrEmpty(name) ? server.family().ownDatabase() : name;
        return new Connection(
                instance.address(),
                sent("port", inputs.port()).orElseGet(instance::port),
                sent("username", inputs.username()).orElseGet(instance::username),
                sent("dbName", inputs.dbName()).orElseGet(instance::dbName).applyValue(orTheEngines),
                instance.password().applyValue(password -> password.orElse("")));
    }

    /** An input is known in a plan already, but the instance need not have one that is kept. */
    private <T> Optional<Output<T>> sent(String name, Optional<Output<T>> input) {
        return input.filter(any -> !kept.contains(name));
    }
}
