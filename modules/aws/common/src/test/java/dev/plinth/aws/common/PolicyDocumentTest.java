package dev.plinth.aws.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checks need a manifest, so AwsIamRole's and AwsKmsKey's tests have those. */
class PolicyDocumentTest {
    private static final String GITHUB =
            "{Federated: 'arn:aws:iam::123456789012:oidc-provider/token.actions.githubusercontent.com'}";

    private static PolicyDocument of(String yaml) {
        return PolicyDocument.of(Data.toValue(Data.parse("policy.yaml", yaml)).getStructValue());
    }

    @Test
    void keysStayAsWrittenAndValuesBecomeText() {
        assertThat(of("{Statement: {Principal: {AWS: 123456789012}, Condition: {Bool: {a_b:Key: false}}}}")
                        .toJson())
                .isEqualTo("{\"Version\":\"2012-10-17\",\"Statement\":{\"Principal\":{\"AWS\":\"123456789012\"},"
                        + "\"Condition\":{\"Bool\":{\"a_b:Key\":\"false\"}}}}");
    }

    @Test
    void oneThatAServiceGaveKeepsItsMeaning() {
        assertThat(PolicyDocument.parse("{\"Statement\": []}").toData()).containsEntry("Version", "2008-10-17");
    }

    @Test
    void aLoneStatementJoinsOthers() {
        assertThat(of("{Statement: {Sid: Own}}")
                        .after(List.of(Map.of("Sid", "First")))
                        .statements())
                .containsExactly(Map.of("Sid", "First"), Map.of("Sid", "Own"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Principal: '*'                                                                                | true
        Principal: {AWS: ['123456789012', '*']}                                                       | true
        NotPrincipal: {AWS: '123456789012'}                                                           | true
        Principal: {AWS: '123456789012'}                                                              | false
        Principal: {Service: sns.amazonaws.com}                                                       | false
        Principal: '*', Condition: {StringEquals: {aws:principalorgid: o-1}}                          | false
        Principal: '*', Condition: {ArnLike: {aws:SourceArn: 'arn:aws:s3:*:*:uploads'}}               | false
        Principal: '*', Condition: {ArnLike: {aws:SourceArn: 'arn:aws:sns:*:123456789012:*'}}         | false
        Principal: '*', Condition: {IpAddress: {aws:SourceIp: 203.0.113.0/24}}                        | false
        Principal: '*', Condition: {IpAddress: {aws:SourceIp: [203.0.113.0/24, 0.0.0.0/0]}}           | true
        Principal: '*', Condition: {ArnLike: {aws:SourceArn: 'arn:aws:s3:::*'}}                       | true
        Principal: '*', Condition: {ArnLike: {aws:PrincipalArn: 'arn:aws:iam::*:role/admin'}}         | true
        Principal: '*', Condition: {StringLike: {aws:SourceAccount: '*'}}                             | true
        Principal: '*', Condition: {StringNotEquals: {aws:PrincipalOrgID: o-1}}                       | true
        Principal: '*', Condition: {StringEqualsIfExists: {aws:PrincipalOrgID: o-1}}                  | true
        Principal: '*', Condition: {'ForAllValues:StringEquals': {aws:PrincipalOrgID: o-1}}           | true
        Principal: '*', Condition: {Bool: {aws:SecureTransport: true}}                                | true
        Principal: GITHUB, Condition: {StringEquals: {'issuer:aud': sts.amazonaws.com}}               | true
        Principal: GITHUB, Condition: {StringLike: {'issuer:sub': 'repo:*'}}                          | true
        Principal: GITHUB, Condition: {StringLike: {'issuer:sub': 'repo:example/shop:*'}}             | false
        """)
    void isOpenUnlessSomethingSaysWho(String elements, boolean open) {
        String statement = elements.replace("GITHUB", GITHUB);

        assertThat(of("{Statement: [{Effect: Allow, " + statement + "}]}").isOpenToAnyone())
                .isEqualTo(open);
        assertThat(of("{Statement: [{Effect: Deny, " + statement + "}]}").isOpenToAnyone())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ``                           | OPEN a}                      | true
        OPEN a}                      | OPEN [a, b]}                 | true
        OPEN a}, {Effect: Deny}      | OPEN a}                      | true
        OPEN [a, b]}                 | OPEN b, Sid: Renamed}        | false
        OPEN a}, {Effect: Deny}      | {Effect: Deny, Sid: A}, OPEN a} | false
        OPEN a}, {Effect: Deny}      | ``                           | false
        """)
    void onlyMoreForAnyoneIsAnOpening(String before, String after, boolean opens) {
        String open = "{Effect: Allow, Principal: '*', Action:";

        assertThat(of("{Statement: [" + after.replace("OPEN", open) + "]}")
                        .opensMoreThan(of("{Statement: [" + before.replace("OPEN", open) + "]}")))
                .isEqualTo(opens);
    }
}
