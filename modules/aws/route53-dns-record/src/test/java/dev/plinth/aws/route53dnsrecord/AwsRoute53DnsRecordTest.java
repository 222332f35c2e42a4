package dev.plinth.aws.route53dnsrecord;

import dev.plinth.testkit.KindChecks;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class AwsRoute53DnsRecordTest {
    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }
}
