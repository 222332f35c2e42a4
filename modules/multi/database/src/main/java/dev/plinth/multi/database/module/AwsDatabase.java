package dev.plinth.multi.database.module;

import com.pulumi.aws.ec2.SecurityGroup;
import com.pulumi.aws.ec2.SecurityGroupArgs;
import com.pulumi.aws.ec2.inputs.SecurityGroupIngressArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsProvider;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.rds.RdsInstance;
import dev.plinth.multi.database.DatabaseSpec;
import dev.plinth.multi.database.Locals;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.FirstValue;
import dev.plinth.runtime.ModuleContext;
import java.util.List;
import java.util.Optional;

/** A private, encrypted RDS instance behind a security group of its own. */
final class AwsDatabase {
    /** What Plinth chooses for a new instance. */
    private static final List<String> KEPT_WHEN_ADOPTED = List.of(
            "tags",
            "username",
            "dbName",
            "port",
            "storageType",
            "storageEncrypted",
            "iops",
            "storageThroughput",
            "publiclyAccessible",
            "copyTagsToSnapshot");

    private final ModuleContext context;
    private final Locals locals;
    private final DatabaseSpec spec;
    private final AwsSite site;

    AwsDatabase(ModuleContext context, Locals locals) {
        this.context = context;
        this.locals = locals;
        this.spec = locals.spec();
        this.site =
                new AwsSite(context, locals, AwsProvider.of(context, locals, spec.getRegion()), "", locals.labels());
    }

    Connection create() {
        String stem = Conventions.stem(locals.name());
        // An adopted instance keeps its own groups, unless the spec lists clients.
        Optional<Output<String>> securityGroup = spec.hasAdopted() && spec.getSecurityIpsCount() == 0
                ? Optional.empty()
                : Optional.of(securityGroup().id());
        RdsInstance rds = new RdsInstance(site, Servers.onAws(spec))
                .storage("gp3", 0)
                // The group's id is stable, and unique to this instance.
                .finalSnapshot(
                        securityGroup.orElse(Output.of("adopted")).applyValue(id -> stem + "-final-" + id), false)
                .keep(List.of("identifierPrefix"));
        rds.args().identifierPrefix(stem + "-").dbName(Conventions.DATABASE).username(Conventions.USER);
        if (spec.hasAdopted()) {
            rds.keep(KEPT_WHEN_ADOPTED).keep(RdsInstance.UNMANAGED);
            rds.args().password(locals.resolve(spec.getAdopted().getPassword()));
        } else {
            rds.keep(List.of("password")).args().password(FirstValue.password(context));
        }
        if (spec.hasBackupRetentionDays()) {
            rds.args().backupRetentionPeriod(spec.getBackupRetentionDays());
        } else if (spec.hasAdopted()) {
            rds.keep(List.of("backupRetentionPeriod"));
        }
        if (Standby.isManaged(context, spec)) {
            rds.args().multiAz(spec.getHighlyAvailable());
        }
        securityGroup.ifPresent(id -> rds.args().vpcSecurityGroupIds(id.applyValue(List::of)));
        // A group cannot move to another VPC, and a new name replaces it.
        locals.vpc().ifPresent(vpc -> rds.inSubnets(Output.of(spec.getSubnetsList()), vpc.applyValue(id -> id + "-")));
        return rds.create(false).connection();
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
                .tags(site.tags());
        locals.vpc().ifPresent(args::vpcId);
        return new SecurityGroup(site.name("security-group"), args.build(), site.options());
    }
}
