package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Reimport;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A role, an OIDC provider, a key and a secret that were made directly in moto are imported and adopted. */
@Tag("long")
class AwsIdentityImportTest {
    private static final String REGION = "eu-west-1";
    private static final String VALUE = "a-made-up-value";

    private static String allowing(Object... elements) {
        Map<String, Object> statement = Json.object("Effect", "Allow");
        statement.putAll(Json.object(elements));
        return Json.compact(Json.object("Version", "2012-10-17", "Statement", List.of(statement)));
    }

    private static void createRole(Moto moto) {
        String trust = allowing("Principal", Map.of("Service", "ec2.amazonaws.com"), "Action", "sts:AssumeRole");
        String own = allowing("Action", List.of("s3:GetObject", "s3:PutObject"), "Resource", "*");
        moto.call(
                REGION,
                "iam",
                "create_role",
                Map.of(
                        "RoleName",
                        "Builder",
                        "Path",
                        "/ci/",
                        "MaxSessionDuration",
                        7200,
                        "AssumeRolePolicyDocument",
                        trust));
        moto.call(
                REGION,
                "iam",
                "put_role_policy",
                Map.of("RoleName", "Builder", "PolicyName", "own", "PolicyDocument", own));
        moto.call(
                REGION,
                "iam",
                "attach_role_policy",
                Map.of("RoleName", "Builder", "PolicyArn", "arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"));
        moto.call(REGION, "iam", "create_instance_profile", Map.of("InstanceProfileName", "Builder"));
        moto.call(
                REGION,
                "iam",
                "add_role_to_instance_profile",
                Map.of("InstanceProfileName", "Builder", "RoleName", "Builder"));
    }

    @Test
    void eachIsAdoptedAsItIs() {
        try (Moto moto = new Moto()) {
            createRole(moto);
            String issuer = Data.textAt(
                    moto.call(
                            REGION,
                            "iam",
                            "create_open_id_connect_provider",
                            Map.of(
                                    "Url", "https://login.example.org/office",
                                    "ClientIDList", List.of("web"),
                                    "ThumbprintList", List.of("ab".repeat(20)))),
                    "OpenIDConnectProviderArn");
            String key = Data.textAt(
                    moto.call(REGION, "kms", "create_key", Map.of("Description", "Old data")), "KeyMetadata", "KeyId");
            moto.call(REGION, "kms", "create_alias", Map.of("AliasName", "alias/old", "TargetKeyId", key));
            moto.call(
                    REGION,
                    "secretsmanager",
                    "create_secret",
                    Map.of("Name", "prod/db", "SecretString", VALUE, "KmsKeyId", "alias/old"));

            Reimport reimport = new Reimport(moto);
            reimport.add("AwsIamRole Builder");
            reimport.add("AwsIamOidcProvider " + issuer);
            assertThat(reimport.add("AwsKmsKey " + key + " --set aliasName=alias/old --set region=" + REGION))
                    .doesNotContain("policy");
            assertThat(reimport.add("AwsSecretsManager prod/db --set region=" + REGION))
                    .doesNotContain(VALUE);
            reimport.assertAdoptedAsItIs();

            assertThat(Data.textAt(
                            moto.call(REGION, "secretsmanager", "get_secret_value", Map.of("SecretId", "prod/db")),
                            "SecretString"))
                    .isEqualTo(VALUE);
        }
    }
}
