package dev.plinth.aws.common;

import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.MachineJson;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** IAM policy documents. */
public final class Policies {
    private Policies() {}

    /** Lets exactly these principals assume a role. Their order does not show. */
    public static String trusting(Collection<String> principalArns) {
        return allow("Principal", Map.of("AWS", new TreeSet<>(principalArns)), "Action", "sts:AssumeRole");
    }

    /** Lets anyone read a bucket's objects, but not list them. */
    static String publicRead(String bucketArn) {
        return allow("Principal", "*", "Action", "s3:GetObject", "Resource", bucketArn + "/*");
    }

    /** Whether a policy is the one that makes a public bucket readable, however it is laid out. */
    public static boolean isPublicRead(String policy, String bucketArn) {
        return policy.startsWith("{") && MachineJson.parse(policy).equals(MachineJson.parse(publicRead(bucketArn)));
    }

    private static String allow(Object... keysAndValues) {
        Map<String, @Nullable Object> statement = Json.object("Effect", "Allow");
        statement.putAll(Json.object(keysAndValues));
        return Json.compact(Json.object("Version", "2012-10-17", "Statement", List.of(statement)));
    }
}
