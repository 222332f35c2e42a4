package dev.plinth.aws.route53zone.module;

import com.pulumi.aws.cloudwatch.LogResourcePolicy;
import com.pulumi.aws.cloudwatch.LogResourcePolicyArgs;
import com.pulumi.aws.route53.QueryLog;
import com.pulumi.aws.route53.QueryLogArgs;
import com.pulumi.aws.route53.Zone;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.CallerAccount;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.core.syntax.Json;
import java.util.List;
import java.util.Map;

/** Sends a zone's queries to a log group in the region where Route 53 is reached. */
final class QueryLogging {
    private QueryLogging() {}

    static void add(AwsSite site, Zone zone, Output<String> groupName) {
        Output<String> group = Output.format(
                "arn:%s:logs:%s:%s:log-group:%s", site.partition(), site.region(), CallerAccount.of(site), groupName);
        LogResourcePolicy policy = new LogResourcePolicy(
                site.name("query-log-policy"),
                LogResourcePolicyArgs.builder()
                        .policyName(zone.zoneId().applyValue(id -> "route53-" + id))
                        .policyDocument(Output.tuple(group, zone.arn()).applyValue(arns -> policy(arns.t1, arns.t2)))
                        .build(),
                site.options());
        new QueryLog(
                site.name("query-log"),
                QueryLogArgs.builder()
                        .zoneId(zone.zoneId())
                        .cloudwatchLogGroupArn(group)
                        .build(),
                // A zone has at most one.
                site.context()
                        .options(site.provider(), policy)
                        .deleteBeforeReplace(true)
                        .build());
    }

    private static String policy(String groupArn, String zoneArn) {
        return PolicyDocument.ofStatements(List.of(Json.object(
                        "Effect", "Allow",
                        "Principal", Map.of("Service", "route53.amazonaws.com"),
                        "Action", List.of("logs:CreateLogStream", "logs:PutLogEvents"),
                        "Resource", groupArn + ":*",
                        "Condition", Map.of("ArnLike", Map.of("aws:SourceArn", zoneArn)))))
                .toJson();
    }
}
