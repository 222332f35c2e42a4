package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Reimport;
import dev.plinth.e2e.harness.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Repositories, queues and log groups through the real provider. moto stands in for AWS. */
@Tag("long")
class StorageOnMotoTest {
    private static final String REGION = "eu-west-1";

    private static String queue(Moto moto, String name, Map<String, String> attributes) {
        return Data.textAt(
                moto.call(REGION, "sqs", "create_queue", Map.of("QueueName", name, "Attributes", attributes)),
                "QueueUrl");
    }

    private static String json(String yaml) {
        return Json.compact(Data.parse("document", yaml));
    }

    @Test
    void whatExistsIsImportedAndAdoptedAsItIs() {
        try (Moto moto = new Moto()) {
            moto.call(
                    REGION,
                    "ecr",
                    "create_repository",
                    Map.of("repositoryName", "shop/web", "imageTagMutability", "IMMUTABLE"));
            moto.call(
                    REGION,
                    "ecr",
                    "put_lifecycle_policy",
                    Map.of("repositoryName", "shop/web", "lifecyclePolicyText", json("""
                    rules:
                    - rulePriority: 10
                      description: Keep forty
                      selection: {tagStatus: any, countType: imageCountMoreThan, countNumber: 40}
                      action: {type: expire}""")));
            moto.call(
                    REGION,
                    "logs",
                    "create_log_group",
                    Map.of("logGroupName", "/shop/web", "tags", Map.of("team", "shop")));
            moto.call(
                    REGION, "logs", "put_retention_policy", Map.of("logGroupName", "/shop/web", "retentionInDays", 60));
            queue(moto, "failed", Map.of());
            String jobs = queue(
                    moto,
                    "jobs",
                    Map.of(
                            "MaximumMessageSize", "4096",
                            "RedrivePolicy",
                                    json(
                                            "{deadLetterTargetArn: 'arn:aws:sqs:eu-west-1:123456789012:failed', maxReceiveCount: 4}"),
                            "Policy",
                                    json(
                                            "{Version: '2012-10-17', Statement: [{Effect: Allow, Principal: {AWS: 'arn:aws:iam::210987654321:root'}, Action: 'sqs:SendMessage', Resource: '*'}]}")));
            Reimport imported = new Reimport(moto);

            assertThat(imported.add("AwsEcrRepo shop/web --set region=" + REGION))
                    .contains("maxImageCount: 40");
            assertThat(imported.add("AwsCloudwatchLogGroup /shop/web --set region=" + REGION))
                    .contains("retentionInDays: 60", "team: shop");
            assertThat(imported.add("AwsSqsQueue " + jobs + " --set region=" + REGION))
                    .contains("maxReceiveCount: 4", "sqs:SendMessage");
            imported.assertAdoptedAsItIs();
        }
    }

    @Test
    void anAdoptionDeletesNoEvents() {
        try (Moto moto = new Moto()) {
            moto.call(REGION, "logs", "create_log_group", Map.of("logGroupName", "audit"));
            Workspace project = new Workspace().write("a.yaml", """
                    apiVersion: plinth.dev/v1
                    kind: AwsCloudwatchLogGroup
                    metadata: {name: audit, adopt: audit}
                    spec: {region: eu-west-1, retentionInDays: 30}
                    """);
            project.environment().putAll(moto.environment());

            assertThat(project.plinth("up --yes .").failed().output()).contains("delete the events older than 30 days");
        }
    }
}
