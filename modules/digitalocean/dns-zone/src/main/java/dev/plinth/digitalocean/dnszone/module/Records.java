package dev.plinth.digitalocean.dnszone.module;

import dev.plinth.digitalocean.common.dns.DomainRecord;
import dev.plinth.digitalocean.dnszone.DigitalOceanDnsZoneSpec;
import dev.plinth.digitalocean.dnszone.DnsZoneRecord;
import java.util.List;

/** A zone's list as DigitalOcean has it: one record for each value. */
final class Records {
    private Records() {}

    static List<DomainRecord> of(DnsZoneRecord item) {
        return item.getValuesList().stream()
                .map(value -> new DomainRecord(
                        item.getName(), item.getType().name(), value, item.getTtlSeconds(), item.getDetails()))
                .toList();
    }

    static List<DomainRecord> of(DigitalOceanDnsZoneSpec spec) {
        return spec.getRecordsList().stream().flatMap(item -> of(item).stream()).toList();
    }
}
