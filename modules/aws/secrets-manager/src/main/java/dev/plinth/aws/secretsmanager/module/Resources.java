package dev.plinth.aws.secretsmanager.module;

import com.pulumi.aws.secretsmanager.Secret;
import com.pulumi.aws.secretsmanager.SecretArgs;
import com.pulumi.aws.secretsmanager.SecretVersion;
import com.pulumi.aws.secretsmanager.SecretVersionArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.secretsmanager.AwsSecretsManagerSpec;
import dev.plinth.aws.secretsmanager.Locals;
import dev.plinth.aws.secretsmanager.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The resources of an AwsSecretsManager. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsSecretsManagerSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        Map<String, String> names = SecretNames.of(spec, locals.manifest());
        List<Output<Map.Entry<String, String>>> arns = new ArrayList<>();
        names.forEach((key, name) -> {
            SecretArgs.Builder args = SecretArgs.builder()
                    .name(name)
                    .recoveryWindowInDays(spec.getRecoveryWindowDays())
                    .tags(site.tags());
            if (!spec.getDescription().isEmpty()) {
                args.description(spec.getDescription());
            }
            if (spec.hasKmsKeyId()) {
                args.kmsKeyId(locals.resolve(spec.getKmsKeyId()));
            }
            Secret secret = new Secret(site.name(SecretNames.logicalName(key)), args.build(), site.options());
            if (spec.containsValues(key)) {
                new SecretVersion(
                        site.name("value/" + key),
                        SecretVersionArgs.builder()
                                .secretId(secret.id())
                                .secretString(locals.resolve(spec.getValuesOrThrow(key)))
                                .build(),
                        site.options());
            }
            arns.add(secret.arn().applyValue(arn -> Map.entry(key, arn)));
        });
        return Outputs.builder()
                .secretArnMap(Output.all(arns).applyValue(Resources::toMap))
                .secretNameMap(names);
    }

    private static Map<String, String> toMap(List<Map.Entry<String, String>> entries) {
        Map<String, String> map = new TreeMap<>();
        entries.forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }
}
