package dev.plinth.aws.cloudwatchloggroup.module;

import com.pulumi.aws.cloudwatch.LogGroup;
import com.pulumi.aws.cloudwatch.LogGroupArgs;
import dev.plinth.aws.cloudwatchloggroup.AwsCloudwatchLogGroupSpec;
import dev.plinth.aws.cloudwatchloggroup.Locals;
import dev.plinth.aws.cloudwatchloggroup.Outputs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsCloudwatchLogGroup. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsCloudwatchLogGroupSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        LogGroupArgs.Builder args = LogGroupArgs.builder()
                .name(spec.getLogGroupName().isEmpty() ? locals.name() : spec.getLogGroupName())
                .logGroupClass(spec.getLogGroupClass().isEmpty() ? "STANDARD" : spec.getLogGroupClass())
                .retentionInDays(spec.getRetentionInDays())
                .tags(site.tags());
        locals.kmsKeyId().ifPresent(args::kmsKeyId);

        // A group of another class has the same name.
        var options = context.options(site.provider()).deleteBeforeReplace(true);
        if (spec.getDeletionProtectionEnabled()) {
            options.protect(true);
        }
        if (spec.getLogGroupClass().equals("DELIVERY")) {
            // AWS gives this class a retention that cannot be changed.
            options.ignoreChanges("retentionInDays");
        }
        LogGroup group = new LogGroup(site.name("log-group"), args.build(), options.build());
        return Outputs.builder().logGroupArn(group.arn()).logGroupName(group.name());
    }
}
