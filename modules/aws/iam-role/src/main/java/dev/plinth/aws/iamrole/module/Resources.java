package dev.plinth.aws.iamrole.module;

import com.pulumi.aws.iam.InstanceProfile;
import com.pulumi.aws.iam.InstanceProfileArgs;
import com.pulumi.aws.iam.Role;
import com.pulumi.aws.iam.RoleArgs;
import com.pulumi.aws.iam.RolePolicy;
import com.pulumi.aws.iam.RolePolicyArgs;
import com.pulumi.aws.iam.RolePolicyAttachment;
import com.pulumi.aws.iam.RolePolicyAttachmentArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.iamrole.AwsIamRoleSpec;
import dev.plinth.aws.iamrole.Locals;
import dev.plinth.aws.iamrole.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.Optional;

/** The resources of an AwsIamRole. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsIamRoleSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        String name = spec.getRoleName().isEmpty() ? locals.name() : spec.getRoleName();
        Output<String> oidcProvider = spec.hasServiceAccount()
                ? locals.resolve(spec.getServiceAccount().getOidcProvider())
                : Output.of("");

        RoleArgs.Builder args = RoleArgs.builder()
                .name(name)
                .path(spec.getPath().isEmpty() ? "/" : spec.getPath())
                .assumeRolePolicy(
                        oidcProvider.applyValue(arn -> Trust.of(spec, arn).toJson()))
                .maxSessionDuration(spec.getMaxSessionSeconds())
                .tags(site.tags());
        if (!spec.getDescription().isEmpty()) {
            args.description(spec.getDescription());
        }
        if (!spec.getPermissionsBoundary().isEmpty()) {
            args.permissionsBoundary(spec.getPermissionsBoundary());
        }
        Role role = new Role(site.name(LogicalNames.ROLE), args.build(), site.options());

        for (String arn : spec.getManagedPolicyArnsList()) {
            new RolePolicyAttachment(
                    site.name(LogicalNames.ofAttachment(arn)),
                    RolePolicyAttachmentArgs.builder()
                            .role(role.name())
                            .policyArn(arn)
                            .build(),
                    site.options());
        }
        spec.getInlinePoliciesMap()
                .forEach((key, policy) -> new RolePolicy(
                        site.name(LogicalNames.ofInlinePolicy(key)),
                        RolePolicyArgs.builder()
                                .role(role.name())
                                .name(key)
                                .policy(PolicyDocument.of(policy).toJson())
                                .build(),
                        site.options()));

        Optional<InstanceProfile> profile = Optional.empty();
        if (Trust.hasInstanceProfile(spec)) {
            profile = Optional.of(new InstanceProfile(
                    site.name(LogicalNames.INSTANCE_PROFILE),
                    InstanceProfileArgs.builder()
                            .name(name)
                            .role(role.name())
                            .tags(site.tags())
                            .build(),
                    site.options()));
        }
        return Outputs.builder()
                .roleArn(role.arn())
                .roleName(role.name())
                .instanceProfileArn(profile.map(InstanceProfile::arn).orElse(Output.of("")))
                .instanceProfileName(profile.map(InstanceProfile::name).orElse(Output.of("")));
    }
}
