package dev.plinth.aws.route53zone.module;

import com.pulumi.aws.kms.Key;
import com.pulumi.aws.kms.KeyArgs;
import com.pulumi.aws.route53.HostedZoneDnsSec;
import com.pulumi.aws.route53.HostedZoneDnsSecArgs;
import com.pulumi.aws.route53.KeySigningKey;
import com.pulumi.aws.route53.KeySigningKeyArgs;
import com.pulumi.aws.route53.Zone;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.CallerAccount;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.core.syntax.Json;
import java.util.List;
import java.util.Map;

/** Signs a zone with a KMS key of its own, in the region where Route 53 is reached. */
final class Dnssec {
    private static final int RECOVERY_DAYS = 30;
    private static final Map<String, String> SIGNER = Map.of("Service", "dnssec-route53.amazonaws.com");

    private Dnssec() {}

    /** Gives the value of the parent's DS record, once the zone is signed. */
    static Output<String> sign(AwsSite site, Zone zone, String domain) {
        Key key = new Key(
                site.name("dnssec-key"),
                KeyArgs.builder()
                        .description("Signs the zone " + domain)
                        .customerMasterKeySpec("ECC_NIST_P256")
                        .keyUsage("SIGN_VERIFY")
                        .deletionWindowInDays(RECOVERY_DAYS)
                        .policy(CallerAccount.of(site).applyValue(account -> policy(site.partition(), account)))
                        .tags(site.tags())
                        .build(),
                site.options());
        KeySigningKey signingKey = new KeySigningKey(
                site.name("dnssec-signing-key"),
                KeySigningKeyArgs.builder()
                        .hostedZoneId(zone.zoneId())
                        .keyManagementServiceArn(key.arn())
                        .name("plinth")
                        .build(),
                site.options());
        HostedZoneDnsSec signing = new HostedZoneDnsSec(
                site.name("dnssec"),
                HostedZoneDnsSecArgs.builder().hostedZoneId(zone.zoneId()).build(),
                site.options(signingKey));
        return signing.id().apply(signed -> signingKey.dsRecord());
    }

    private static String policy(String partition, String account) {
        return PolicyDocument.ofStatements(List.of(
                        Json.object(
                                "Effect", "Allow",
                                "Principal", Map.of("AWS", "arn:" + partition + ":iam::" + account + ":root"),
                                "Action", "kms:*",
                                "Resource", "*"),
                        Json.object(
                                "Effect",
                                "Allow",
                                "Principal",
                                SIGNER,
                                "Action",
                                List.of("kms:DescribeKey", "kms:GetPublicKey", "kms:Sign"),
                                "Resource",
                                "*",
                                "Condition",
                                Map.of("StringEquals", Map.of("aws:SourceAccount", account))),
                        Json.object(
                                "Effect", "Allow",
                                "Principal", SIGNER,
                                "Action", "kms:CreateGrant",
                                "Resource", "*",
                                "Condition", Map.of("Bool", Map.of("kms:GrantIsForAWSResource", "true")))))
                .toJson();
    }
}
