package dev.plinth.aws.rdsinstance.module;

import com.pulumi.aws.rds.Instance;
import com.pulumi.aws.rds.InstanceArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.rds.RdsInstance;
import dev.plinth.aws.common.rds.RdsServer;
import dev.plinth.aws.rdsinstance.AwsRdsInstanceSpec;
import dev.plinth.aws.rdsinstance.Locals;
import dev.plinth.aws.rdsinstance.Outputs;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.FirstValue;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.function.Consumer;

/** The resources of an AwsRdsInstance. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsRdsInstanceSpec spec = locals.spec();
        String identifier = Specs.identifier(spec, locals.manifest().metadata());
        RdsServer server = Specs.server(spec);
        RdsInstance rds = new RdsInstance(AwsSite.of(context, locals, spec.getBasics()), server)
                .storage(Specs.storageType(spec), spec.getIops())
                .finalSnapshot(
                        Output.of(identifier + "-final-" + FirstValue.nameSuffix(context)), spec.getSkipFinalSnapshot())
                .keep(List.of("finalSnapshotIdentifier"))
                .keep(RdsInstance.UNMANAGED);
        configure(rds.args().identifier(identifier), locals);
        setPassword(rds.args(), context, locals);
        // RDS moves an instance to another group only in another VPC, so the group keeps its first name.
        locals.dbSubnetGroupName()
                .ifPresentOrElse(
                        rds.args()::dbSubnetGroupName,
                        () -> rds.inSubnets(
                                all(locals, spec.getSubnetIdsList()), Output.of(identifier + "-"), "namePrefix"));
        return outputs(spec, rds.create(spec.getDeletionProtection()));
    }

    private static void configure(InstanceArgs.Builder args, Locals locals) {
        AwsRdsInstanceSpec spec = locals.spec();
        args.username(spec.getUsername())
                .storageEncrypted(spec.getStorageEncrypted())
                .publiclyAccessible(spec.getPubliclyAccessible())
                .multiAz(spec.getMultiAz())
                .backupRetentionPeriod(spec.getBackupRetentionDays());
        locals.kmsKeyId().ifPresent(args::kmsKeyId);
        if (spec.getPort() != 0) {
            args.port(spec.getPort());
        }
        if (spec.getSecurityGroupIdsCount() > 0) {
            args.vpcSecurityGroupIds(all(locals, spec.getSecurityGroupIdsList()));
        }
        ifSet(spec.getDatabaseName(), args::dbName);
        ifSet(spec.getParameterGroupName(), args::parameterGroupName);
        ifSet(spec.getOptionGroupName(), args::optionGroupName);
        ifSet(spec.getBackupWindow(), args::backupWindow);
        ifSet(spec.getMaintenanceWindow(), args::maintenanceWindow);
    }

    private static void setPassword(InstanceArgs.Builder args, ModuleContext context, Locals locals) {
        AwsRdsInstanceSpec spec = locals.spec();
        if (!spec.hasPassword()) {
            args.manageMasterUserPassword(true);
            return;
        }
        // Only a live run has read one that is kept outside the manifest.
        locals.reveal(spec.getPassword())
                .text()
                .filter(any -> context.isLive())
                .flatMap(password -> Logins.passwordFault(Specs.server(spec).family(), password))
                .ifPresent(fault -> {
                    throw new ModuleException("spec.password", fault.message(), fault.hint());
                });
        args.password(locals.resolve(spec.getPassword()));
    }

    private static Outputs outputs(AwsRdsInstanceSpec spec, RdsInstance.Created created) {
        Instance instance = created.instance();
        Connection connection = created.connection();
        Output<List<String>> groups = instance.vpcSecurityGroupIds()
                .applyValue(ids -> ids.stream().sorted().toList());
        return Outputs.builder()
                .rdsInstanceId(instance.identifier())
                .rdsInstanceArn(instance.arn())
                .rdsInstanceEndpoint(instance.endpoint())
                .rdsInstancePort(connection.port())
                .rdsSubnetGroup(instance.dbSubnetGroupName())
                .rdsSecurityGroup(
                        groups.applyValue(ids -> ids.stream().findFirst().orElse("")))
                .rdsParameterGroup(instance.parameterGroupName())
                .securityGroupIds(groups)
                .resourceId(instance.resourceId())
                .host(connection.host())
                .username(connection.user())
                .databaseName(connection.database())
                .password(spec.hasPassword() ? connection.password() : Output.of(""))
                .url(
                        spec.hasPassword()
                                ? connection.url(Specs.server(spec).family().scheme())
                                : Output.of(""))
                .masterSecretArn(
                        spec.hasPassword()
                                ? Output.of("")
                                : instance.masterUserSecrets()
                                        .applyValue(secrets -> secrets.stream()
                                                .flatMap(secret -> secret.secretArn().stream())
                                                .findFirst()
                                                .orElse("")));
    }

    private static Output<List<String>> all(Locals locals, List<StringOrRef> ids) {
        return Output.all(ids.stream().map(locals::resolve).toList());
    }

    private static void ifSet(String value, Consumer<String> setter) {
        if (!value.isEmpty()) {
            setter.accept(value);
        }
    }
}
