package dev.plinth.aws.ekscluster.module;

import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.ProviderConfig;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kubeconfig that holds no credential, and so never expires. Whoever reads it fetches a token with the AWS CLI. */
final class Kubeconfig {
    private Kubeconfig() {}

    /** Its context is named after the cluster's ARN, as {@code aws eks update-kubeconfig} names it. */
    static Output<String> of(
            AwsSite site, String name, Output<String> arn, Output<String> endpoint, Output<String> authority) {
        if (site.locals().providerConfig(ProviderConfig.getDefaultInstance()).hasAccessKeyId()) {
            site.context()
                    .say("The key in providerConfig is not passed on: what deploys to this cluster signs in with the"
                            + " environment's aws.profile, or with AWS's own variables.");
        }
        Map<String, @Nullable Object> login = login(site, name);
        return Output.tuple(arn, endpoint, authority)
                .applyValue(cluster -> Yaml.write(Json.object(
                        "apiVersion",
                        "v1",
                        "kind",
                        "Config",
                        "current-context",
                        cluster.t1,
                        "contexts",
                        named(cluster.t1, "context", Json.object("cluster", cluster.t1, "user", cluster.t1)),
                        "clusters",
                        named(
                                cluster.t1,
                                "cluster",
                                Json.object("server", cluster.t2, "certificate-authority-data", cluster.t3)),
                        "users",
                        named(cluster.t1, "user", Json.object("exec", login)))));
    }

    private static Map<String, @Nullable Object> login(AwsSite site, String name) {
        // The format is named because a profile may choose another.
        List<String> arguments =
                new ArrayList<>(List.of("eks", "get-token", "--cluster-name", name, "--output", "json"));
        if (!site.region().isEmpty()) {
            arguments.addAll(List.of("--region", site.region()));
        }
        // As an option it comes before keys in the variables, as it does for the provider. AWS_PROFILE would not.
        String profile = site.locals().manifest().providers().getAws().getProfile();
        if (!profile.isEmpty()) {
            arguments.add("--profile=" + profile);
        }
        return Json.object(
                "apiVersion", "client.authentication.k8s.io/v1beta1",
                "command", "aws",
                "args", arguments,
                "interactiveMode", "Never",
                "installHint", "Install the AWS CLI: https://aws.amazon.com/cli/");
    }

    private static List<Object> named(String name, String key, Object value) {
        return List.of(Json.object("name", name, key, value));
    }
}
