package dev.plinth.aws.route53dnsrecord.module;

import dev.plinth.aws.common.AwsGlobal;
import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.aws.route53dnsrecord.AwsRoute53DnsRecordSpec;
import java.util.OptionalInt;

/** A spec in the terms that this kind shares with a zone's records. */
final class RecordSpec {
    private RecordSpec() {}

    static RecordSet record(AwsRoute53DnsRecordSpec spec) {
        return new RecordSet(
                spec.getName(),
                spec.getType().name(),
                spec.hasTtl() ? OptionalInt.of(spec.getTtl()) : OptionalInt.empty(),
                spec.getAnswer());
    }

    /** A record has no tags. */
    static AwsGlobal basics(AwsRoute53DnsRecordSpec spec) {
        return AwsGlobal.newBuilder().setRegion(spec.getRegion()).build();
    }
}
