package dev.plinth.aws.common;

import static dev.plinth.aws.common.PolicyDocument.textsAt;

import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells whether a policy's statement lets in people who have nothing to do with its owner. */
final class Audience {
    static final String HOW_TO_NARROW =
            "Name the principals, or add a Condition on who calls, such as aws:PrincipalOrgID, aws:SourceArn or the token's sub.";

    /** The negated operators, IfExists and ForAllValues all pass a request that lacks the key. */
    private static final Pattern DEMANDS_A_MATCH =
            Pattern.compile("(?i)(ForAnyValue:)?(StringEquals(IgnoreCase)?|StringLike|ArnEquals|ArnLike|IpAddress)");

    private static final Pattern SAYS_WHO = Pattern.compile("(?i)aws:(Source(Arn|Account|Owner|OrgID|OrgPaths|Vpce?|Ip)"
            + "|Principal(Arn|Account|OrgID|OrgPaths|ServiceName)|userid)|kms:CallerAccount");

    /** Anyone can get a token from these, for any audience. */
    private static final Pattern PUBLIC_ISSUER =
            Pattern.compile(".*:oidc-provider/(token\\.actions\\.githubusercontent\\.com|gitlab\\.com)");

    private static final Pattern SAYS_WHOSE_TOKEN =
            Pattern.compile("(?i).*:(sub|job_workflow_ref|repository(_owner)?(_id)?|(namespace|project)_(id|path))");

    /** Wildcards alone, every address, every repository, or an ARN in any account. A bucket's name is its owner's alone. */
    private static final Pattern MATCHES_ANYONE =
            Pattern.compile("[*?]+|.*/0|(repo|project_path):\\*.*|arn:([^:]*:){0,3}\\*|arn:[^:]*:s3:[^:]*:[^:]*:\\*"
                    + "|arn:[^:]*:(?!s3:)[^:]*:[^:]*:\\*.*");

    private Audience() {}

    static boolean isAnyone(Map<String, @Nullable Object> statement) {
        if (!"Allow".equals(statement.get("Effect"))) {
            return false;
        }
        if (statement.containsKey("NotPrincipal")
                || textsAt(statement, "Principal").contains("*")
                || textsAt(statement, "Principal", "AWS").contains("*")) {
            return !isNarrowedBy(SAYS_WHO, statement);
        }
        return textsAt(statement, "Principal", "Federated").stream().anyMatch(PUBLIC_ISSUER.asMatchPredicate())
                && !isNarrowedBy(SAYS_WHOSE_TOKEN, statement);
    }

    private static boolean isNarrowedBy(Pattern keys, Map<String, @Nullable Object> statement) {
        return Data.mapAt(statement, "Condition").keySet().stream()
                .filter(DEMANDS_A_MATCH.asMatchPredicate())
                .flatMap(operator -> Data.mapAt(statement, "Condition", operator).keySet().stream()
                        .filter(keys.asMatchPredicate())
                        .map(key -> textsAt(statement, "Condition", operator, key)))
                .anyMatch(Audience::namesOnlySome);
    }

    private static boolean namesOnlySome(List<String> values) {
        return values.stream().noneMatch(MATCHES_ANYONE.asMatchPredicate());
    }
}
