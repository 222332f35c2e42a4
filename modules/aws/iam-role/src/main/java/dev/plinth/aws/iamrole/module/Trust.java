package dev.plinth.aws.iamrole.module;

import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.iamrole.AwsIamRoleSpec;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who may assume a role: its services, its service account and whoever its trustPolicy names. */
final class Trust {
    private static final String POD_IDENTITY = "pods.eks.amazonaws.com";

    private Trust() {}

    /** {@code oidcProvider} is the ARN that the service account's field stands for. */
    static PolicyDocument of(AwsIamRoleSpec spec, String oidcProvider) {
        List<Map<String, @Nullable Object>> statements = new ArrayList<>();
        if (spec.getTrustedServicesCount() > 0) {
            statements.add(ofServices(spec.getTrustedServicesList()));
        }
        if (spec.hasServiceAccount()) {
            statements.add(ofServiceAccount(spec.getServiceAccount(), oidcProvider));
        }
        return PolicyDocument.of(spec.getTrustPolicy()).after(statements);
    }

    static boolean hasInstanceProfile(AwsIamRoleSpec spec) {
        return spec.hasInstanceProfile() ? spec.getInstanceProfile() : includesEc2(of(spec, ""));
    }

    static boolean includesEc2(PolicyDocument trust) {
        return trust.statements().stream()
                .filter(statement -> "Allow".equals(statement.get("Effect")))
                .flatMap(statement -> PolicyDocument.textsAt(statement, "Principal", "Service").stream())
                .anyMatch(service -> service.startsWith("ec2.amazonaws.com"));
    }

    /** EKS Pod Identity tags each session, and fails if it may not. */
    private static Map<String, @Nullable Object> ofServices(List<String> services) {
        return Json.object(
                "Effect",
                "Allow",
                "Principal",
                Map.of("Service", services.stream().sorted().toList()),
                "Action",
                services.contains(POD_IDENTITY) ? List.of("sts:AssumeRole", "sts:TagSession") : "sts:AssumeRole");
    }

    private static Map<String, @Nullable Object> ofServiceAccount(
            AwsIamRoleSpec.ServiceAccount account, String oidcProvider) {
        String issuer = oidcProvider.replaceFirst("^.*?:oidc-provider/", "");
        Map<String, @Nullable Object> claims = Json.object(
                issuer + ":sub",
                "system:serviceaccount:" + account.getNamespace() + ":" + account.getName(),
                issuer + ":aud",
                "sts.amazonaws.com");
        return Json.object(
                "Effect",
                "Allow",
                "Principal",
                Map.of("Federated", oidcProvider),
                "Action",
                "sts:AssumeRoleWithWebIdentity",
                "Condition",
                Map.of("StringEquals", claims));
    }
}
