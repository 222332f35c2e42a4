package dev.plinth.aws.secretsmanager.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of one secret that exists, from its ARN or its name. It never reads the value. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> secret = aws.read("aws:secretsmanager/secret:Secret");
        String name = Data.textAt(secret, "name");
        // Other names cannot have this character, as in rds!db-ID.
        if (name.contains("!")) {
            throw new IOException("this secret belongs to an AWS service, and only that can change it");
        }
        context.adopt(SecretNames.logicalName(name), Data.textAt(secret, "arn"));
        context.note("Left as they are, and not in this manifest: its value and any rotation.");
        ImportContext.withoutDefaults("policy", secret.get("policy"), "set of replicas", secret.get("replicas"))
                .keySet()
                .forEach(part -> context.note("Left as it is, and not in this manifest: its " + part + "."));
        return aws.spec(
                "secretNames", List.of(name),
                "exactNames", true,
                "description", secret.get("description"),
                "kmsKeyId", secret.get("kmsKeyId"));
    }
}
