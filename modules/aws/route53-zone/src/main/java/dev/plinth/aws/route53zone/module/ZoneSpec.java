package dev.plinth.aws.route53zone.module;

import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.aws.route53zone.AwsRoute53ZoneSpec;
import dev.plinth.core.dns.DnsNames;
import java.util.List;
import java.util.OptionalInt;

/** What the module and its checks read from a spec alike. */
final class ZoneSpec {
    private ZoneSpec() {}

    static String domain(AwsRoute53ZoneSpec spec, String manifestName) {
        return DnsNames.plain(spec.getZoneName().isEmpty() ? manifestName : spec.getZoneName());
    }

    static List<RecordSet> records(AwsRoute53ZoneSpec spec) {
        return spec.getRecordsList().stream()
                .map(record -> new RecordSet(
                        record.getName(),
                        record.getRecordType().name(),
                        record.hasTtlSeconds() ? OptionalInt.of(record.getTtlSeconds()) : OptionalInt.empty(),
                        record.getAnswer()))
                .toList();
    }
}
