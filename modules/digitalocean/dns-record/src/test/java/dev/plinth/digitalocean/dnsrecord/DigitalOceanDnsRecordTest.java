package dev.plinth.digitalocean.dnsrecord;

import dev.plinth.testkit.KindChecks;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

class DigitalOceanDnsRecordTest {
    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }
}
