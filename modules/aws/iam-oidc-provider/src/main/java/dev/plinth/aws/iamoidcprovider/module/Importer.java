package dev.plinth.aws.iamoidcprovider.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a provider that exists, from its ARN. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> provider = aws.read("aws:iam/openIdConnectProvider:OpenIdConnectProvider");
        String issuer = Data.textAt(provider, "url").replaceFirst("^https://", "");
        context.name(issuer);
        return aws.spec(
                "url", "https://" + issuer,
                "clientIdList", provider.get("clientIdLists"),
                "thumbprintList", provider.get("thumbprintLists"));
    }
}
