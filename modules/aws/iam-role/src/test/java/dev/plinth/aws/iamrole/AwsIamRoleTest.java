package dev.plinth.aws.iamrole;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.aws.iamrole.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.MachineJson;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsIamRoleTest {
    private static final String LAMBDA = "trustedServices: [lambda.amazonaws.com]";

    private static Trial trial(String fields) {
        return Trial.ofSpec(new Registration(), "{" + fields + "}");
    }

    private static Object trustOf(Plan plan) {
        return MachineJson.parse(String.valueOf(plan.resource("role").input("assumeRolePolicy")));
    }

    private static Plan example(String name) {
        return Trial.of(new Registration(), Path.of("examples", name + ".yaml")).plan();
    }

    /** The replies are by the last part of a type. */
    private static ImportContext reading(Map<String, Object> replies) {
        return new ImportContext(
                "Web",
                Map.of(),
                Map.of("AWS_REGION", "eu-west-1"),
                (pulumiPackage, settings, ids) -> ids.stream()
                        .map(Map.Entry::getKey)
                        .flatMap(type -> Stream.ofNullable(replies.get(type.replaceFirst(".*:", "")))
                                .map(outputs -> new StoredResource(Json.object("type", type, "outputs", outputs))))
                        .toList());
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void aServiceAccountIsHeldToItsSubjectAndItsAudience() {
        String issuer = "oidc.eks.eu-west-1.amazonaws.com/id/EXAMPLE";

        assertThat(Data.mapAt(trustOf(example("service-account")), "Statement", 0, "Condition", "StringEquals"))
                .isEqualTo(Map.of(
                        issuer + ":sub", "system:serviceaccount:shop:web", issuer + ":aud", "sts.amazonaws.com"));
    }

    @Test
    void podIdentityMayTagItsSessions() {
        assertThat(Data.at(
                        trustOf(trial("trustedServices: [pods.eks.amazonaws.com]")
                                .plan()),
                        "Statement",
                        0,
                        "Action"))
                .isEqualTo(List.of("sts:AssumeRole", "sts:TagSession"));
    }

    @Test
    void anUnquotedVersionAndAccountStayText() {
        Object trust = trustOf(example("build-machine"));

        assertThat(Data.at(trust, "Version")).isEqualTo("2012-10-17");
        assertThat(Data.at(trust, "Statement", 1, "Principal", "AWS")).isEqualTo("012345678901");
    }

    @Test
    void anAbsentPathIsASlashAndPoliciesAreNamedByWhatTheyAre() {
        Plan plan = trial(LAMBDA + ", managedPolicyArns: ['arn:aws:iam::aws:policy/service-role/B'],"
                        + " inlinePolicies: {Own_1: {Statement: {Effect: Allow, Action: 's3:*', Resource: '*'}}}")
                .plan();

        assertThat(plan.resources())
                .extracting(Plan.Resource::name)
                .containsExactlyInAnyOrder("aws", "role", "managed/aws/B", "inline/Own_1");
        assertThat(plan.resource("role").input("path")).isEqualTo("/");
        assertThat(plan.resource("inline/Own_1").input("name")).isEqualTo("Own_1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        trustedServices: [ec2.amazonaws.com]                                                                        | true
        trustPolicy: {Statement: {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: 'sts:AssumeRole'}} | true
        trustedServices: [ec2.amazonaws.com], instanceProfile: false                                                | false
        trustedServices: [eks.amazonaws.com]                                                                        | false
        trustedServices: [eks.amazonaws.com], instanceProfile: true                                                 | true
        """)
    void hasAnInstanceProfileWhereOneIsOfUse(String fields, boolean has) {
        assertThat(trial(fields).plan().resources().stream()
                        .anyMatch(resource -> resource.name().equals("instance-profile")))
                .isEqualTo(has);
    }

    @ParameterizedTest
    @CsvSource({"100, ''", "200, warning", "700, error"})
    void aLongTrustPolicyMeetsTheQuotaAndThenTheLimit(int accounts, String severity) {
        String ids = IntStream.range(0, accounts)
                .mapToObj(i -> String.valueOf(100_000_000_000L + i))
                .collect(Collectors.joining(", "));

        assertThat(String.join(
                        "",
                        trial("trustPolicy: {Statement: {Effect: Allow, Action: 'sts:AssumeRole', Principal: {AWS: ["
                                        + ids + "]}}}")
                                .summary()))
                .matches(severity.isEmpty() ? "" : severity + " \\S+ spec.trustPolicy");
    }

    @Test
    void inlinePoliciesShareOneLimit() {
        String policy =
                "{Statement: {Effect: Allow, Action: 's3:*', Resource: 'arn:aws:s3:::" + "a".repeat(6000) + "'}}";

        assertThat(trial(LAMBDA + ", inlinePolicies: {a: " + policy + "}").problems())
                .isEmpty();
        assertThat(trial(LAMBDA + ", inlinePolicies: {a: " + policy + ", b: " + policy + "}")
                        .report())
                .contains("IAM allows 10240");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        LAMBDA                                  | LAMBDA, roleName: other                                     | true
        LAMBDA                                  | LAMBDA, roleName: test                                      | false
        LAMBDA                                  | LAMBDA, path: /a/                                           | true
        LAMBDA                                  | LAMBDA, path: /, region: eu-west-1                          | false
        LAMBDA                                  | TRUST {AWS: '*'}}}                                          | true
        TRUST {AWS: 123456789012}}}             | TRUST {AWS: '*'}}}                                          | true
        TRUST {AWS: '*'}}}                      | TRUST {AWS: 123456789012}}}                                 | false
        LAMBDA                                  | TRUST {AWS: '*'}, Condition: {StringEquals: {aws:PrincipalOrgID: o-1}}}} | false
        trustedServices: [ec2.amazonaws.com]    | LAMBDA                                                      | true
        trustedServices: [ec2.amazonaws.com]    | LAMBDA, instanceProfile: true                               | false
        LAMBDA, instanceProfile: true           | LAMBDA                                                      | true
        LAMBDA, managedPolicyArns: ['arn:aws:iam::aws:policy/A'] | LAMBDA                                     | false
        LAMBDA, inlinePolicies: {a: {Statement: {Effect: Allow, Action: 's3:*', Resource: '*'}}} | LAMBDA     | false
        """)
    void theGuardStopsOnlyWhatLosesOrOpensTheRole(String before, String after, boolean guarded) {
        List<Trial> both = Stream.of(before, after)
                .map(fields -> fields.replace("LAMBDA", LAMBDA)
                        .replace(
                                "TRUST",
                                "trustPolicy: {Statement: {Effect: Allow, Action: 'sts:AssumeRole', Principal:"))
                .map(AwsIamRoleTest::trial)
                .toList();

        assertThat(both.get(0).changesTo(both.get(1)).stream().anyMatch(change -> change.endsWith("guarded")))
                .isEqualTo(guarded);
    }

    @Test
    void importsARoleWithItsPoliciesAndItsProfile() throws IOException {
        String trust = "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Action\":\"sts:AssumeRole\","
                + "\"Principal\":{\"Service\":\"ec2.amazonaws.com\"}}]}";
        String own =
                "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Action\":\"s3:*\",\"Resource\":\"*\"}]}";
        Object role = Json.object(
                "name",
                "Web",
                "path",
                "/",
                "maxSessionDuration",
                3600L,
                "assumeRolePolicy",
                trust,
                "managedPolicyArns",
                List.of("arn:aws:iam::aws:policy/ReadOnlyAccess"),
                "inlinePolicies",
                List.of(Map.of("name", "own", "policy", own), Map.of("name", "")));
        ImportContext context = reading(Map.of("Role", role, "InstanceProfile", Map.of("role", "Web", "path", "/")));

        Map<String, Object> spec = Importer.read(context);

        assertThat(spec).containsOnlyKeys("region", "roleName", "trustPolicy", "managedPolicyArns", "inlinePolicies");
        assertThat(trustOf(Trial.ofSpec(new Registration(), Json.compact(spec)).plan()))
                .isEqualTo(MachineJson.parse(trust));
        assertThat(Data.mapAt(context.toManifest(new Registration(), Optional.empty(), spec), "metadata", "adopt"))
                .isEqualTo(Map.of(
                        "role", "Web",
                        "instance-profile", "Web",
                        "inline/own", "Web:own",
                        "managed/aws/ReadOnlyAccess", "Web/arn:aws:iam::aws:policy/ReadOnlyAccess"));
        assertThat(Importer.read(reading(Map.of("Role", role)))).containsEntry("instanceProfile", false);
    }

    @Test
    void doesNotImportAServicesOwnRole() {
        ImportContext context = reading(Map.of("Role", Map.of("name", "Web", "path", "/aws-service-role/eks/")));

        assertThatThrownBy(() -> Importer.read(context)).hasMessageContaining("belongs to an AWS service");
    }

    @Test
    void anEmptyPathIsTheDefaultOne() {
        Trial empty = trial(LAMBDA + ", path: ''");

        assertThat(empty.changesTo(trial(LAMBDA))).containsExactly("update spec.path");
        assertThat(trial(LAMBDA).changesTo(empty)).containsExactly("update spec.path");
        assertThat(empty.changesTo(trial(LAMBDA + ", path: /a/"))).containsExactly("replace spec.path guarded");
    }
}
