package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import dev.plinth.runtime.plan.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What roles, OIDC providers, keys and secrets say about each other. */
class AwsIdentityAcrossManifestsTest {
    private static final String POD = "serviceAccount: {oidcProvider: {valueFrom: {name: p}}, namespace: a, name: b}";

    private static Loaded roleWith(String resource) {
        return Loaded.ofManifests(
                "AwsKmsKey k region: eu-west-1, aliasName: alias/a",
                "AwsIamRole r trustedServices: [ec2.amazonaws.com], inlinePolicies: {own: {Statement: "
                        + "[{Effect: Allow, Action: 'kms:Decrypt', Resource: " + resource + "}]}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AwsIamOidcProvider p url: 'https://a.example.org'; AwsIamRole r POD                                   | ``
        AwsIamOidcProvider p url: 'https://a.example.org', clientIdList: [web]; AwsIamRole r POD              | error rule.oidc_provider.other_audience
        AwsIamOidcProvider p url: 'https://a.example.org'; AwsIamOidcProvider q url: 'https://a.example.org'  | error two-owners
        AwsIamRole a trustedServices: [ec2.amazonaws.com]; AwsIamRole b roleName: a, trustedServices: [ec2.amazonaws.com] | error two-owners
        AwsKmsKey a region: eu-west-1, aliasName: alias/a; AwsKmsKey b region: eu-west-1, aliasName: alias/a  | error two-owners
        AwsKmsKey a region: eu-west-1, aliasName: alias/a; AwsKmsKey b region: eu-west-2, aliasName: alias/a  | ``
        AwsKmsKey a region: eu-west-1; AwsKmsKey b region: eu-west-1                                          | ``
        AwsKmsKey k keySpec: ecc_nist_p256; AwsSecretsManager s secretNames: [a], kmsKeyId: {valueFrom: {name: k}} | error invalid-content
        AwsKmsKey k keySpec: symmetric; AwsSecretsManager s secretNames: [a], kmsKeyId: {valueFrom: {name: k}} | ``
        AwsSecretsManager a secretNames: [b-c]; AwsSecretsManager a-b values: {c: {fromEnv: C}}               | error two-owners
        AwsSecretsManager a secretNames: [c]; AwsSecretsManager b namePrefix: a, secretNames: [d]             | ``
        AwsSecretsManager a secretNames: [c]; AwsSecretsManager b secretNames: [c]                            | ``
        """)
    void mistakesAreCaughtOffline(String manifests, String code) {
        Loaded loaded = Loaded.ofManifests(manifests.replace("POD", POD).split(";"));

        assertThat(String.join(", ", loaded.codes())).as(loaded.report()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {valueFrom: {kind: AwsKmsKey, name: k, fieldPath: status.outputs.key_arn}}
        ['*', {value_from: {kind: AwsKmsKey, name: k, field_path: status.outputs.key_arn}}]
        {$expr: '${AwsKmsKey.k.key_arn}'}
        """)
    void aPolicyWaitsForTheArnThatItNames(String resource) {
        Loaded loaded = roleWith(resource);

        assertThat(loaded.codes()).as(loaded.report()).isEmpty();
        assertThat(loaded.links()).containsExactly("r after k");
        assertThat(loaded.plan("r").resource("inline/own").input("policy")).isEqualTo(Plan.UNKNOWN);
    }

    @Test
    void aReferenceInAPolicyIsCheckedLikeAnyOther() {
        assertThat(roleWith("{valueFrom: {kind: AwsKmsKey, name: missing, fieldPath: status.outputs.key_arn}}")
                        .marked())
                .isEqualTo("missing");
        assertThat(roleWith("{valueFrom: {name: k}}").report()).contains("kind");
    }
}
