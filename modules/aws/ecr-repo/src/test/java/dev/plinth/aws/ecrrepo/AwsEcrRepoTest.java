package dev.plinth.aws.ecrrepo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.ecrrepo.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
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
import org.junit.jupiter.params.provider.ValueSource;

class AwsEcrRepoTest {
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
    void oneLifecycleRuleDoesNotTurnOnTheOther() {
        assertThat(policyOf("expireUntaggedAfterDays: 7")).contains("untagged").doesNotContain("imageCountMoreThan");
        assertThat(policyOf("maxImageCount: 7")).contains("imageCountMoreThan").doesNotContain("untagged");
    }

    private static String policyOf(String rule) {
        return String.valueOf(trial("lifecyclePolicy: {" + rule + "}")
                .plan()
                .resource("lifecycle-policy")
                .input("policy"));
    }

    @Test
    void aKeyIsRefusedWhereItWouldNotBeUsed() {
        assertThat(trial("kmsKeyId: arn:aws:kms:eu-west-1:1:key/a").summary())
                .containsExactly("error rule.kms_key_id.without_kms spec.kmsKeyId");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        imageImmutable: false | lifecyclePolicy: {maxImageCount: 9} | update spec.lifecyclePolicy.maxImageCount guarded
        lifecyclePolicy: {maxImageCount: 9} | lifecyclePolicy: {maxImageCount: 8} | update spec.lifecyclePolicy.maxImageCount guarded
        lifecyclePolicy: {maxImageCount: 8} | lifecyclePolicy: {maxImageCount: 9} | update spec.lifecyclePolicy.maxImageCount
        lifecyclePolicy: {maxImageCount: 9} | imageImmutable: false | update spec.lifecyclePolicy.maxImageCount
        lifecyclePolicy: {expireUntaggedAfterDays: 9} | lifecyclePolicy: {expireUntaggedAfterDays: 8} | update spec.lifecyclePolicy.expireUntaggedAfterDays guarded
        lifecyclePolicy: {expireUntaggedAfterDays: 8} | lifecyclePolicy: {expireUntaggedAfterDays: 9} | update spec.lifecyclePolicy.expireUntaggedAfterDays
        forceDelete: false | forceDelete: true | update spec.forceDelete guarded
        forceDelete: true | forceDelete: false | update spec.forceDelete
        repositoryName: test | repositoryName: shop/test | replace spec.repositoryName guarded
        encryptionType: AES256 | encryptionType: KMS | replace spec.encryptionType guarded
        encryptionType: KMS, kmsKeyId: 'arn:aws:kms:eu-west-1:1:key/a' | encryptionType: KMS | update spec.kmsKeyId refused
        """)
    void guardsOnlyWhatLosesOrExposesSomething(String before, String after, String change) {
        assertThat(trial("{region: eu-west-1, " + before + "}").changesTo(trial("{region: eu-west-1, " + after + "}")))
                .containsExactly(change);
    }

    private static ImportContext withPolicy(String selection) {
        String policy = Json.compact(Data.parse(
                "policy",
                "{rules: [{rulePriority: 7, description: tidy, action: {type: expire}, selection: " + selection
                        + "}]}"));
        return reading(
                "shop/web",
                Map.of(
                        "aws:ecr/repository:Repository",
                        "{name: shop/web, imageTagMutability: IMMUTABLE, encryptionConfigurations: [{encryptionType: AES256, kmsKey: ''}]}",
                        "aws:ecr/lifecyclePolicy:LifecyclePolicy",
                        Json.compact(Map.of("policy", policy))));
    }

    @Test
    void importsAPolicyThatActsLikeItsOwn() throws IOException {
        assertThat(Importer.read(withPolicy("{tagStatus: any, countType: imageCountMoreThan, countNumber: 40}")))
                .isEqualTo(
                        Data.parse(
                                "spec",
                                "{region: eu-west-1, repositoryName: shop/web, imageImmutable: true, scanOnPush: false, lifecyclePolicy: {maxImageCount: 40}}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{tagStatus: any, countType: sinceImagePushed, countUnit: days, countNumber: 40}",
                "{tagStatus: untagged, countType: imageCountMoreThan, countNumber: 40}",
                "{tagStatus: tagged, tagPrefixList: [pr], countType: imageCountMoreThan, countNumber: 40}"
            })
    void leavesAnyOtherPolicyAsItIs(String selection) throws IOException {
        ImportContext context = withPolicy(selection);

        assertThat(Importer.read(context)).doesNotContainKey("lifecyclePolicy");
        assertThat(context.notes()).singleElement().asString().contains("its lifecycle policy");
    }
}
