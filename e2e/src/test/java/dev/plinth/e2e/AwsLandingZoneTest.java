package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sandbox level: the engine is real and the provider is simulated. */
@Tag("engine")
class AwsLandingZoneTest {
    private static final String SHOP =
            "{name: shop, email: shop@example.org, users: [ada, 'arn:aws:iam::210987654321:root'], features: [bucket, vpc]}";
    private static final String AUDIT = "{name: audit, email: audit@example.org, unit: Security}";
    private static final String LOOKUP = "getOrganization";

    private static String input(String... zones) {
        return """
                target:
                  apiVersion: plinth.dev/v1
                  kind: AwsLandingZone
                  metadata: {name: main}
                  spec: {region: eu-west-1, landingzones: %s}
                provider_config: {access_key_id: %s, secret_access_key: %2$s}
                """.formatted(List.of(zones), Stack.MARKER);
    }

    @Test
    void growsFromOneBucketToAccountsThatNothingRemoves() throws IOException {
        try (Stack stack = Stack.inSandbox("aws/landing-zone").with(Sandbox.FAIL, LOOKUP)) {
            stack.up(input()).succeeded();
            assertThat(stack.preview(input(SHOP)).failed().output()).contains("the AWS organization could not be read");

            stack.with(Sandbox.FAIL, "").up(input(SHOP, AUDIT)).succeeded();
            Map<String, Object> outputs = stack.outputs();
            Map<String, Object> resources = stack.resources();
            assertThat(Data.textAt(outputs, "ops_data_bucket")).startsWith("plinth-ops-");
            assertThat(Data.textAt(outputs, "bucket_names", "shop")).startsWith("zone-shop-");
            assertThat(Data.mapAt(outputs, "unit_ids")).containsOnlyKeys("Applications", "Security");
            assertThat(Data.textAt(resources, "unit/Security", "inputs", "parentId"))
                    .isEqualTo("r-simulated");
            assertThat(Data.textAt(resources, "zone/shop/users", "inputs", "assumeRolePolicy"))
                    .contains("[\"arn:aws:iam::000000000000:user/ada\",\"arn:aws:iam::210987654321:root\"]");
            String account = Data.textAt(outputs, "account_ids", "shop");
            Object provider = Data.at(resources, "zone/shop/aws", "inputs");
            assertThat(Data.textAt(provider, "allowedAccountIds")).isEqualTo("[\"" + account + "\"]");
            assertThat(Data.textAt(provider, "assumeRole"))
                    .contains("arn:aws:iam::" + account + ":role/OrganizationAccountAccessRole");

            stack.with("STACK_INPUT", input(AUDIT, SHOP))
                    .pulumi("up", "--yes", "--skip-preview", "--expect-no-changes")
                    .succeeded();

            String moved = SHOP.replace("users:", "unit: Security, users:");
            assertThat(stack.up(input(moved, AUDIT)).succeeded().out()).contains("1 updated", "1 deleted");

            Set<String> standing = stack.resources().keySet();
            assertThat(stack.up(input(AUDIT)).failed().output()).contains("protect");
            assertThat(stack.pulumi("destroy", "--yes", "--skip-preview")
                            .failed()
                            .output())
                    .contains("protect");
            assertThat(stack.resources().keySet()).isEqualTo(standing);
        }
    }
}
