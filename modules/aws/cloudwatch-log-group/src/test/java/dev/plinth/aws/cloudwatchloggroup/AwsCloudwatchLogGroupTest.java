package dev.plinth.aws.cloudwatchloggroup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.cloudwatchloggroup.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsCloudwatchLogGroupTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    /** The provider's replies are simulated: outputs by type. */
    private static ImportContext reading(String id, Map<String, String> replies) {
        return new ImportContext(id, Map.of(), Map.of("AWS_REGION", "eu-west-1"), Existing.resources(replies));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void byDefaultItHasTheManifestsNameAndKeepsEverything() {
        Plan.Resource group = trial("region: eu-west-1").plan().resource("log-group");

        assertThat(group.inputs()).containsEntry("name", "test").containsEntry("retentionInDays", 0L);
        assertThat(group.protect()).isFalse();
    }

    @Test
    void deletionProtectionProtectsIt() {
        assertThat(trial("deletionProtectionEnabled: true")
                        .plan()
                        .resource("log-group")
                        .protect())
                .isTrue();
    }

    @Test
    void theRetentionOfADeliveryGroupIsLeftToAws() {
        assertThat(trial("logGroupClass: DELIVERY").plan().resource("log-group").ignoreChanges())
                .containsExactly("retentionInDays");
    }

    @Test
    void anEmptyClassIsTheStandardOne() {
        Trial empty = trial("logGroupClass: ''");

        assertThat(empty.plan().resource("log-group").input("logGroupClass")).isEqualTo("STANDARD");
        assertThat(empty.changesTo(trial("logGroupClass: STANDARD"))).containsExactly("update spec.logGroupClass");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        retentionInDays: 0 | retentionInDays: 3653 | update spec.retentionInDays guarded
        retentionInDays: 90 | retentionInDays: 30 | update spec.retentionInDays guarded
        retentionInDays: 30 | retentionInDays: 90 | update spec.retentionInDays
        retentionInDays: 30 | retentionInDays: 0 | update spec.retentionInDays
        retentionInDays: 0 | logGroupName: /shop/test | replace spec.logGroupName guarded
        retentionInDays: 0 | logGroupClass: INFREQUENT_ACCESS | replace spec.logGroupClass guarded
        retentionInDays: 0 | kmsKeyId: 'arn:aws:kms:eu-west-1:1:key/a' | update spec.kmsKeyId
        """)
    void guardsOnlyWhatLosesOrExposesSomething(String before, String after, String change) {
        assertThat(trial("{region: eu-west-1, " + before + "}").changesTo(trial("{region: eu-west-1, " + after + "}")))
                .containsExactly(change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        logGroupClass: STANDARD, retentionInDays: 14, kmsKeyId: k | retentionInDays: 14, kmsKeyId: k
        logGroupClass: DELIVERY, retentionInDays: 2, kmsKeyId: "" | logGroupClass: DELIVERY
        """)
    void importsWhatExists(String outputs, String spec) throws IOException {
        assertThat(Importer.read(
                        reading("/web", Map.of("aws:cloudwatch/logGroup:LogGroup", "{name: /web, " + outputs + "}"))))
                .isEqualTo(Data.parse("spec", "{region: eu-west-1, logGroupName: /web, " + spec + "}"));
    }
}
