package dev.plinth.aws.landingzone.module;

import com.google.common.base.Ascii;
import com.pulumi.aws.ec2.Vpc;
import com.pulumi.aws.ec2.VpcArgs;
import com.pulumi.aws.iam.Role;
import com.pulumi.aws.iam.RoleArgs;
import com.pulumi.aws.iam.RolePolicyAttachment;
import com.pulumi.aws.iam.RolePolicyAttachmentArgs;
import com.pulumi.aws.organizations.Account;
import com.pulumi.aws.organizations.AccountArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsProvider;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.Bucket;
import dev.plinth.aws.common.Policies;
import dev.plinth.aws.common.Tags;
import dev.plinth.aws.landingzone.LandingZone;
import dev.plinth.aws.landingzone.LandingZoneFeature;
import dev.plinth.core.schema.Property;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One landing zone: an account, and what is created in it through the role that the organization leaves there. */
final class MemberAccount {
    /** The account, and the names, ids or ARNs of what it was given. */
    record Created(
            Account account,
            Optional<Output<String>> administratorRole,
            Optional<Output<String>> userRole,
            Optional<Output<String>> bucket,
            Optional<Output<String>> vpc) {}

    private static final String ACCESS_ROLE = "OrganizationAccountAccessRole";
    private static final int BUCKET_STEM_LENGTH = 31;

    private final LandingZone zone;
    private final Organization organization;
    private final String partition;

    MemberAccount(LandingZone zone, Organization organization, String partition) {
        this.zone = zone;
        this.organization = organization;
        this.partition = partition;
    }

    Created create(AwsSite management, Tags shared, List<Account> after) {
        // No zone's name holds a slash, so no two zones can arrive at one logical name.
        String group = "zone/" + zone.getName() + "/";
        Map<String, String> tags = shared.and(zone.getTagsMap()).toMap();
        Account account = account(management, group, tags, after);
        AwsProvider provider =
                management.provider().assuming(management.name(group + "aws"), partition, account.id(), ACCESS_ROLE);
        AwsSite inside = new AwsSite(management.context(), management.locals(), provider, group, tags);
        List<LandingZoneFeature> features = zone.getFeaturesList();
        return new Created(
                account,
                role(
                        inside,
                        "administrators",
                        "LandingZoneAdministrator",
                        "AdministratorAccess",
                        zone.getAdministratorsList()),
                role(inside, "users", "LandingZoneUser", "ReadOnlyAccess", zone.getUsersList()),
                features.contains(LandingZoneFeature.bucket) ? Optional.of(bucket(inside)) : Optional.empty(),
                features.contains(LandingZoneFeature.vpc) ? Optional.of(vpc(inside)) : Optional.empty());
    }

    private Account account(AwsSite management, String group, Map<String, String> tags, List<Account> after) {
        return new Account(
                management.name(group + "account"),
                AccountArgs.builder()
                        .name(zone.getName())
                        .email(zone.getEmail())
                        .parentId(organization.unitId(zone.getUnit()))
                        .roleName(ACCESS_ROLE)
                        .closeOnDeletion(false)
                        .tags(tags)
                        .build(),
                management
                        .context()
                        .options(management.provider(), after)
                        .protect(true)
                        // AWS cannot tell the role's name, so an imported account would always differ, and be replaced.
                        .ignoreChanges("roleName")
                        .build());
    }

    /** Nothing for an empty list, since a role must trust someone. */
    private Optional<Output<String>> role(
            AwsSite inside, String holders, String name, String managedPolicy, List<String> principals) {
        if (principals.isEmpty()) {
            return Optional.empty();
        }
        Role role = new Role(
                inside.name(holders),
                RoleArgs.builder()
                        .name(name)
                        .assumeRolePolicy(arns(principals).applyValue(Policies::trusting))
                        .tags(inside.tags())
                        .build(),
                inside.options());
        new RolePolicyAttachment(
                inside.name(holders + "-policy"),
                RolePolicyAttachmentArgs.builder()
                        .role(role.name())
                        .policyArn("arn:" + partition + ":iam::aws:policy/" + managedPolicy)
                        .build(),
                inside.options());
        return Optional.of(role.arn());
    }

    /** ARNs alone need no lookup, so that a plan can show who is trusted. */
    private Output<List<String>> arns(List<String> principals) {
        return principals.stream().allMatch(Principals::isArn)
                ? Output.of(principals)
                : organization
                        .managementAccount()
                        .applyValue(account -> principals.stream()
                                .map(principal -> Principals.toArn(principal, partition, account))
                                .toList());
    }

    private Output<String> bucket(AwsSite inside) {
        String stem = zone.getName().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        // The first word keeps a zone's name from spelling one of S3's reserved prefixes.
        return Bucket.startingWith("zone-" + Ascii.truncate(stem, BUCKET_STEM_LENGTH, "") + "-")
                .versioned(true)
                .create(inside)
                .bucket()
                .bucket();
    }

    private Output<String> vpc(AwsSite inside) {
        // An absent block takes no defaults, so that one written without the feature can be told from none.
        String range = zone.hasVpc()
                ? zone.getVpc().getCidr()
                : Property.optionsOf(LandingZone.Network.getDescriptor()
                                .findFieldByNumber(LandingZone.Network.CIDR_FIELD_NUMBER))
                        .getDefault();
        VpcArgs args = VpcArgs.builder()
                .cidrBlock(range)
                .enableDnsSupport(true)
                .enableDnsHostnames(true)
                .tags(inside.tags())
                .build();
        return new Vpc(inside.name("vpc"), args, inside.options()).id();
    }
}
