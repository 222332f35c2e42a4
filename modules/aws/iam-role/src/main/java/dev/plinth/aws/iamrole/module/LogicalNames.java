package dev.plinth.aws.iamrole.module;

/** The names of a role's resources in state and in {@code metadata.adopt}. */
final class LogicalNames {
    static final String ROLE = "role";
    static final String INSTANCE_PROFILE = "instance-profile";

    private LogicalNames() {}

    /** Such as {@code managed/aws/ReadOnlyAccess}. The ARN itself cannot serve, since {@code ::} separates the parts of a URN. */
    static String ofAttachment(String policyArn) {
        return "managed/" + policyArn.replaceFirst("^arn:[^:]*:iam::([^:]*):policy/(?:.*/)?", "$1/");
    }

    static String ofInlinePolicy(String name) {
        return "inline/" + name;
    }
}
