package dev.plinth.aws.secretsmanager;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.secretsmanager.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsSecretsManagerTest {
    private static Trial trial(String metadata, String fields) {
        return Trial.of(
                new Registration(),
                "{apiVersion: plinth.dev/v1, kind: AwsSecretsManager, metadata: {name: shop, %s}, spec: {%s}}"
                        .formatted(metadata, fields));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        org: a    | description: a   | shop-TOKEN
        id: sm-1  | description: a   | sm-1-TOKEN
        id: sm-1  | namePrefix: prod | prod-TOKEN
        id: sm-1  | exactNames: true | TOKEN
        """)
    void theNameIsPlantonsWhereThereIsAnId(String metadata, String fields, String name) {
        Plan plan = trial(metadata, "secretNames: [TOKEN], " + fields).plan();

        assertThat(plan.resource("secret/TOKEN").input("name")).isEqualTo(name);
        assertThat(plan.outputs()).containsEntry("secret_name_map", Map.of("TOKEN", name));
    }

    @Test
    void onlyAGivenValueIsStored() {
        Plan plan = trial("org: a", "secretNames: [a, b], values: {b: one}").plan();

        assertThat(plan.resources())
                .extracting(Plan.Resource::name)
                .containsExactlyInAnyOrder("aws", "secret/a", "secret/b", "value/b");
        assertThat(plan.resource("value/b").input("secretString")).isEqualTo(new Plan.Hidden("one"));
        assertThat(plan.resource("secret/a").input("recoveryWindowInDays")).isEqualTo(30L);
    }

    @Test
    void thePrefixCountsTowardsANamesLength() {
        assertThat(trial("org: a", "secretNames: [" + "a".repeat(510) + "]").report())
                .contains("515 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        org: a | secretNames: [a, b]                | org: a | secretNames: [a]                            | true
        org: a | secretNames: [a, b]                | org: a | secretNames: [c, b, a]                      | false
        org: a | secretNames: [a]                   | org: a | values: {a: one}                            | false
        org: a | values: {a: one}                   | org: a | secretNames: [a]                            | false
        org: a | values: {a: one}                   | org: a | values: {a: two}                            | false
        org: a | values: {a: one, b: {fromEnv: B}}  | org: a | values: {a: one}                            | true
        org: a | values: {a: one}                   | org: a | secretNames: [b]                            | true
        org: a | secretNames: [a]                   | id: x  | secretNames: [a]                            | true
        org: a | secretNames: [a]                   | id: x  | secretNames: [a], namePrefix: shop          | false
        id: x  | secretNames: [a]                   | id: y  | secretNames: [a], namePrefix: x             | false
        id: x  | secretNames: [a], exactNames: true | id: y  | secretNames: [a], exactNames: true          | false
        org: a | secretNames: [a]                   | org: a | secretNames: [a], namePrefix: x             | true
        org: a | secretNames: [a]                   | org: a | secretNames: [a], exactNames: true          | true
        org: a | secretNames: [a]                   | org: a | secretNames: [a], recoveryWindowDays: 0     | true
        org: a | secretNames: [a]                   | org: a | secretNames: [a], recoveryWindowDays: 7, kmsKeyId: alias/a | false
        """)
    void theGuardStopsOnlyWhatLosesASecret(
            String oldMetadata, String before, String metadata, String after, boolean guarded) {
        assertThat(trial(oldMetadata, before).changesTo(trial(metadata, after)).stream()
                        .anyMatch(change -> change.endsWith("guarded")))
                .isEqualTo(guarded);
    }

    @Test
    void importsASecretUnderItsOwnNameAndAdoptsItByItsArn() throws IOException {
        String arn = "arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/db-AbCdEf";
        Object outputs = Map.of("name", "prod/db", "arn", arn, "kmsKeyId", "alias/a", "policy", "{}");
        ImportContext context = new ImportContext(
                "prod/db",
                Map.of(),
                Map.of("AWS_REGION", "eu-west-1"),
                Existing.resource("aws:secretsmanager/secret:Secret", outputs));

        Map<String, Object> manifest = context.toManifest(new Registration(), Optional.empty(), Importer.read(context));

        assertThat(Data.at(manifest, "metadata", "adopt")).isEqualTo(Map.of("secret/prod/db", arn));
        assertThat(Trial.of(new Registration(), Json.compact(manifest))
                        .plan()
                        .resource("secret/prod/db")
                        .inputs())
                .containsEntry("name", "prod/db")
                .containsEntry("kmsKeyId", "alias/a");
        assertThat(context.notes()).anyMatch(note -> note.endsWith("its policy."));
    }
}
