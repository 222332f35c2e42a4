package dev.plinth.aws.iamrole.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a role that exists, from its name. */
public final class Importer {
    private static final String USUAL_SESSION_SECONDS = "3600";

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> role = aws.read("aws:iam/role:Role");
        String name = Data.textAt(role, "name");
        String path = Data.textAt(role, "path");
        if (path.startsWith("/aws-service-role/") || path.startsWith("/aws-reserved/")) {
            throw new IOException("this role belongs to an AWS service, and only that can change it");
        }
        context.adopt(LogicalNames.ROLE, name);

        List<String> managed = Data.listAt(role, "managedPolicyArns").stream()
                .map(String::valueOf)
                .sorted()
                .toList();
        managed.forEach(arn -> context.adopt(LogicalNames.ofAttachment(arn), name + "/" + arn));
        Map<String, Object> inline = new TreeMap<>();
        for (Object policy : Data.listAt(role, "inlinePolicies")) {
            String key = Data.textAt(policy, "name");
            // The provider gives one empty item for a role with none.
            if (!key.isEmpty()) {
                inline.put(
                        key, PolicyDocument.parse(Data.textAt(policy, "policy")).toData());
                context.adopt(LogicalNames.ofInlinePolicy(key), name + ":" + key);
            }
        }

        PolicyDocument trust = PolicyDocument.parse(Data.textAt(role, "assumeRolePolicy"));
        Map<String, @Nullable Object> spec = aws.spec(
                "roleName",
                name,
                "description",
                role.get("description"),
                "path",
                path.equals("/") ? null : path,
                "trustPolicy",
                trust.toData(),
                "managedPolicyArns",
                managed,
                "inlinePolicies",
                inline,
                "permissionsBoundary",
                role.get("permissionsBoundary"),
                "maxSessionSeconds",
                Data.textAt(role, "maxSessionDuration").equals(USUAL_SESSION_SECONDS)
                        ? null
                        : role.get("maxSessionDuration"));
        boolean hasProfile = adoptProfile(context, aws, name);
        if (hasProfile != Trust.includesEc2(trust)) {
            spec.put("instanceProfile", hasProfile);
        }
        if (!hasProfile && Trust.includesEc2(trust)) {
            context.note("Left as it is, and not in this manifest: any instance profile with another name or a path.");
        }
        return spec;
    }

    private static boolean adoptProfile(ImportContext context, AwsImport aws, String name) throws IOException {
        boolean found = aws.find("aws:iam/instanceProfile:InstanceProfile", name)
                .filter(profile -> name.equals(profile.get("role")) && "/".equals(profile.get("path")))
                .isPresent();
        if (found) {
            context.adopt(LogicalNames.INSTANCE_PROFILE, name);
        }
        return found;
    }
}
