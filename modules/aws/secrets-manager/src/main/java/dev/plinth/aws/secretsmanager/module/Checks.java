package dev.plinth.aws.secretsmanager.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.secretsmanager.AwsSecretsManagerSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.v1.Claim;
import java.util.List;

/** The whole names of the secrets, which take the metadata. */
public final class Checks {
    private static final int MOST_NAME_LENGTH = 512;
    private static final Claim SECRET =
            Claim.newBuilder().setWhat("secret").setProvider("aws").build();

    private Checks() {}

    public static void run(AwsSecretsManagerSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        String region = AwsChecks.region(spec.getBasics(), findings);
        SecretNames.of(spec, findings.manifest()).forEach((key, name) -> {
            FieldPath path = spec.containsValues(key)
                    ? FieldPath.parse("spec.values").key(key)
                    : FieldPath.parse("spec.secretNames")
                            .item(spec.getSecretNamesList().indexOf(key));
            if (name.length() > MOST_NAME_LENGTH) {
                findings.error(
                        path.toString(),
                        "the secret's whole name comes to " + name.length() + " characters, and AWS allows "
                                + MOST_NAME_LENGTH,
                        "Shorten it, or its prefix.");
            }
            findings.add(new Holding(
                    true,
                    SECRET,
                    List.of(Holding.text(region), Holding.text(name)),
                    path.toString(),
                    findings.manifest().locate(path).key()));
        });
    }
}
