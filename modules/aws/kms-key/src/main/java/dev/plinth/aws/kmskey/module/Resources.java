package dev.plinth.aws.kmskey.module;

import com.pulumi.aws.kms.Alias;
import com.pulumi.aws.kms.AliasArgs;
import com.pulumi.aws.kms.Key;
import com.pulumi.aws.kms.KeyArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.CallerAccount;
import dev.plinth.aws.kmskey.AwsKmsKeySpec;
import dev.plinth.aws.kmskey.AwsKmsKeySpec.KeySpec;
import dev.plinth.aws.kmskey.Locals;
import dev.plinth.aws.kmskey.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsKmsKey. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsKmsKeySpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        boolean rotates = spec.getKeySpec() == KeySpec.symmetric && !spec.getDisableKeyRotation();
        KeyArgs.Builder args = KeyArgs.builder()
                .customerMasterKeySpec(KeySorts.nameOf(spec.getKeySpec()))
                .keyUsage(KeySorts.usageOf(spec))
                .enableKeyRotation(rotates)
                .deletionWindowInDays(spec.getDeletionWindowDays())
                // Also when it is the default one, since the provider would otherwise leave a removed statement in
                // place.
                .policy(CallerAccount.of(site)
                        .applyValue(account ->
                                new KeyPolicy(site.region(), account).of(spec).toJson()))
                .tags(site.tags());
        if (!spec.getDescription().isEmpty()) {
            args.description(spec.getDescription());
        }
        Key key = new Key(site.name("key"), args.build(), site.options());

        Output<String> alias = Output.of("");
        if (!spec.getAliasName().isEmpty()) {
            alias = new Alias(
                            site.name("alias"),
                            AliasArgs.builder()
                                    .name(spec.getAliasName())
                                    .targetKeyId(key.keyId())
                                    .build(),
                            site.options())
                    .name();
        }
        return Outputs.builder()
                .keyId(key.keyId())
                .keyArn(key.arn())
                .aliasName(alias)
                .rotationEnabled(rotates);
    }
}
