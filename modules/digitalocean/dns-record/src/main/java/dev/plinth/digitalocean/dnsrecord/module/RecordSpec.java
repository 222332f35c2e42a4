package dev.plinth.digitalocean.dnsrecord.module;

import dev.plinth.digitalocean.common.dns.DomainRecord;
import dev.plinth.digitalocean.dnsrecord.DigitalOceanDnsRecordSpec;

/** A spec in the terms that this kind shares with a zone's records. */
final class RecordSpec {
    private RecordSpec() {}

    static DomainRecord record(DigitalOceanDnsRecordSpec spec) {
        return new DomainRecord(
                spec.getName(), spec.getType().name(), spec.getValue(), spec.getTtlSeconds(), spec.getDetails());
    }
}
