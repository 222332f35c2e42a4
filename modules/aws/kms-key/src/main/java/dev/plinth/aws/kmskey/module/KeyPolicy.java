package dev.plinth.aws.kmskey.module;

import com.google.protobuf.Struct;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.common.Regions;
import dev.plinth.aws.kmskey.AwsKmsKeySpec;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The policy of a key in this region and account. */
record KeyPolicy(String region, String account) {
    /** With this Id and the account's statement, it is the very policy that KMS gives a new key. */
    private static final Struct DEFAULT =
            Struct.newBuilder().putFields("Id", Data.toValue("key-default-1")).build();

    private static final String ROUTE_53 = "dnssec-route53.amazonaws.com";

    PolicyDocument of(AwsKmsKeySpec spec) {
        List<Map<String, @Nullable Object>> statements = new ArrayList<>();
        if (!spec.getOmitAccountAccess()) {
            statements.add(allow("Enable IAM User Permissions", "AWS", arn("iam", "", "root"), "kms:*", Map.of()));
        }
        if (spec.getAllowCloudwatchLogs()) {
            statements.add(allow(
                    "CloudWatchLogs",
                    "Service",
                    "logs." + region + ".amazonaws.com",
                    List.of("kms:Encrypt", "kms:Decrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*", "kms:DescribeKey"),
                    Map.of("ArnLike", Map.of("kms:EncryptionContext:aws:logs:arn", arn("logs", region, "*")))));
        }
        if (spec.getAllowRoute53Dnssec()) {
            statements.add(allow(
                    "Route53Signing",
                    "Service",
                    ROUTE_53,
                    List.of("kms:DescribeKey", "kms:GetPublicKey", "kms:Sign"),
                    Map.of("StringEquals", Map.of("aws:SourceAccount", account))));
            statements.add(allow(
                    "Route53Grant",
                    "Service",
                    ROUTE_53,
                    "kms:CreateGrant",
                    Map.of("Bool", Map.of("kms:GrantIsForAWSResource", "true"))));
        }
        return PolicyDocument.of(spec.hasPolicy() ? spec.getPolicy() : DEFAULT).after(statements);
    }

    private String arn(String service, String place, String resource) {
        return String.join(":", "arn", Regions.partition(region), service, place, account, resource);
    }

    private static Map<String, @Nullable Object> allow(
            String sid, String sort, String principal, Object actions, Map<String, Object> condition) {
        Map<String, @Nullable Object> statement = Json.object(
                "Sid",
                sid,
                "Effect",
                "Allow",
                "Principal",
                Map.of(sort, principal),
                "Action",
                actions,
                "Resource",
                "*");
        if (!condition.isEmpty()) {
            statement.put("Condition", condition);
        }
        return statement;
    }
}
