package dev.plinth.aws.iamoidcprovider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.iamoidcprovider.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class AwsIamOidcProviderTest {
    private static final String URL = "url: https://oidc.example.org";

    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void acceptsTokensForStsAndLeavesTheThumbprintToIam() {
        assertThat(trial(URL).plan().resource("oidc-provider").inputs())
                .containsEntry("clientIdLists", List.of("sts.amazonaws.com"))
                .doesNotContainKey("thumbprintLists");
    }

    @Test
    void onlyAnotherIssuerIsGuarded() {
        assertThat(trial(URL).changesTo(trial(URL + "/other"))).containsExactly("replace spec.url guarded");
        assertThat(trial(URL).changesTo(trial(URL + "\nclientIdList: [web]")))
                .containsExactly("update spec.clientIdList");
    }

    @Test
    void importsTheUrlWithTheSchemeThatIamDrops() throws IOException {
        Object outputs =
                Map.of("url", "oidc.example.org/id/1", "clientIdLists", List.of("web"), "thumbprintLists", List.of());
        ImportContext context = new ImportContext(
                "arn:aws:iam::123456789012:oidc-provider/oidc.example.org/id/1",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resource("aws:iam/openIdConnectProvider:OpenIdConnectProvider", outputs));

        assertThat(Importer.read(context))
                .isEqualTo(Map.of(
                        "region", "eu-west-1", "url", "https://oidc.example.org/id/1", "clientIdList", List.of("web")));
    }
}
