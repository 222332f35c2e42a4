package dev.plinth.aws.kmskey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.aws.kmskey.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.MachineJson;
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

class AwsKmsKeyTest {
    private static final String DEFAULT_POLICY = """
            {"Version": "2012-10-17", "Id": "key-default-1", "Statement": [{"Sid": "Enable IAM User Permissions", "Effect": "Allow",
             "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "kms:*", "Resource": "*"}]}""";

    private static Trial trial(String fields) {
        return Trial.ofSpec(new Registration(), "{" + fields + "}");
    }

    /** With the account stated, a plan has the policy. */
    private static Map<String, Object> policyOf(String fields) {
        Plan plan = Trial.of(new Registration(), """
                        target: {apiVersion: plinth.dev/v1, kind: AwsKmsKey, metadata: {name: test}, spec: {%s}}
                        providerConfig: {accountId: '123456789012'}
                        """.formatted(fields)).plan();
        return MachineJson.parse(String.valueOf(plan.resource("key").input("policy")));
    }

    private static ImportContext reading(Map<String, String> given, Object... differences) {
        Map<String, Object> key = Json.object(
                "keyId", "1234",
                "arn", "arn:aws:kms:eu-west-1:123456789012:key/1234",
                "customerMasterKeySpec", "SYMMETRIC_DEFAULT",
                "keyUsage", "ENCRYPT_DECRYPT",
                "enableKeyRotation", true,
                "policy", DEFAULT_POLICY);
        key.putAll(Json.object(differences));
        return new ImportContext(
                "1234",
                given,
                Map.of("AWS_REGION", "eu-west-1"),
                Existing.resources(Map.of("aws:kms/key:Key", key, "aws:kms/alias:Alias", "{targetKeyId: '1234'}")));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration())
                .exempt("spec.disableKeyRotation", "an asymmetric key does not rotate in any case")
                .exempt("spec.keyUsage", "only an RSA key has a choice")
                .all();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        region: eu-west-1                         | SYMMETRIC_DEFAULT | ENCRYPT_DECRYPT | true
        disableKeyRotation: true                  | SYMMETRIC_DEFAULT | ENCRYPT_DECRYPT | false
        keySpec: 1                                | RSA_2048          | ENCRYPT_DECRYPT | false
        keySpec: 2, keyUsage: sign_verify         | RSA_4096          | SIGN_VERIFY     | false
        keySpec: 3                                | ECC_NIST_P256     | SIGN_VERIFY     | false
        keySpec: ecc_secg_p256k1                  | ECC_SECG_P256K1   | SIGN_VERIFY     | false
        """)
    void onlyASymmetricKeyRotatesAndACurveSigns(String fields, String sort, String usage, boolean rotates) {
        Plan plan = trial(fields).plan();

        assertThat(plan.resource("key").inputs())
                .containsEntry("customerMasterKeySpec", sort)
                .containsEntry("keyUsage", usage)
                .containsEntry("enableKeyRotation", rotates)
                .containsEntry("deletionWindowInDays", 30L);
        assertThat(plan.outputs()).containsEntry("rotation_enabled", rotates);
    }

    @Test
    void theDefaultPolicyIsKmssOwn() {
        assertThat(policyOf("region: eu-west-1")).isEqualTo(MachineJson.parse(DEFAULT_POLICY));
    }

    @Test
    void servicesAreHeldToTheKeysAccount() {
        Object logs = Data.at(policyOf("region: us-gov-west-1, allowCloudwatchLogs: true"), "Statement", 1);
        Object signing = Data.at(policyOf("region: us-east-1, keySpec: 3, allowRoute53Dnssec: true"), "Statement", 1);

        assertThat(Data.at(logs, "Principal", "Service")).isEqualTo("logs.us-gov-west-1.amazonaws.com");
        assertThat(Data.at(logs, "Condition", "ArnLike", "kms:EncryptionContext:aws:logs:arn"))
                .isEqualTo("arn:aws-us-gov:logs:us-gov-west-1:123456789012:*");
        assertThat(Data.at(signing, "Condition", "StringEquals", "aws:SourceAccount"))
                .isEqualTo("123456789012");
    }

    @Test
    void aPolicyAddsToTheAccountsAccessUnlessThatIsOmitted() {
        String policy =
                "policy: {Statement: {Sid: Own, Effect: Allow, Principal: {AWS: 210987654321}, Action: 'kms:*', Resource: '*'}}";

        assertThat(Data.listAt(policyOf(policy), "Statement"))
                .extracting(statement -> Data.textAt(statement, "Sid"))
                .containsExactly("Enable IAM User Permissions", "Own");
        assertThat(Data.at(policyOf(policy + ", omitAccountAccess: true"), "Statement", "Sid"))
                .isEqualTo("Own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        keySpec: symmetric          | keySpec: rsa_2048                             | true
        keySpec: rsa_2048           | keySpec: rsa_2048, keyUsage: sign_verify      | true
        keySpec: rsa_2048           | keySpec: rsa_2048, keyUsage: encrypt_decrypt  | false
        region: eu-west-1           | region: eu-west-2                             | true
        aliasName: alias/a          | aliasName: alias/b                            | true
        aliasName: alias/a          | description: a                                | true
        description: a              | aliasName: alias/a, deletionWindowDays: 7     | false
        allowCloudwatchLogs: true   | description: a                                | true
        description: a              | allowCloudwatchLogs: true                     | false
        description: a              | POLICY '*'}}                                  | true
        POLICY {AWS: 210987654321}}} | description: a                               | false
        POLICY {AWS: 210987654321}}} | POLICY {AWS: 210987654321}}}, omitAccountAccess: true | true
        """)
    void theGuardStopsOnlyWhatLosesOrOpensTheKey(String before, String after, boolean guarded) {
        String policy = "policy: {Statement: {Effect: Allow, Action: 'kms:Decrypt', Resource: '*', Principal:";

        assertThat(trial(before.replace("POLICY", policy)).changesTo(trial(after.replace("POLICY", policy))).stream()
                        .anyMatch(change -> change.endsWith("guarded")))
                .isEqualTo(guarded);
    }

    @Test
    void importsAPlainKeyAsAPlainManifest() throws IOException {
        ImportContext context = reading(Map.of("aliasName", "alias/shop"));

        Map<String, Object> manifest = context.toManifest(new Registration(), Optional.empty(), Importer.read(context));

        assertThat(manifest)
                .containsEntry("spec", Map.of("region", "eu-west-1", "aliasName", "alias/shop"))
                .containsEntry(
                        "metadata", Map.of("name", "shop", "adopt", Map.of("key", "1234", "alias", "alias/shop")));
    }

    @Test
    void importsAnyOtherPolicyWhole() throws IOException {
        String policy = DEFAULT_POLICY.replace(":root", ":role/admin");
        ImportContext context = reading(
                Map.of(),
                "policy",
                policy,
                "customerMasterKeySpec",
                "RSA_3072",
                "keyUsage",
                "SIGN_VERIFY",
                "isEnabled",
                false);

        Map<String, Object> spec = Importer.read(context);

        assertThat(spec).containsEntry("keySpec", "rsa_3072").containsEntry("keyUsage", "sign_verify");
        assertThat(policyOf(Json.compact(spec).replaceAll("^\\{|}$", ""))).isEqualTo(MachineJson.parse(policy));
        assertThat(context.notes()).contains("It is disabled. Adopting it enables it.");
    }

    @Test
    void doesNotImportWhatItWouldReplace() {
        assertThatThrownBy(() -> Importer.read(reading(Map.of(), "customerMasterKeySpec", "HMAC_256")))
                .hasMessage("this kind has no HMAC_256 keys");
    }
}
