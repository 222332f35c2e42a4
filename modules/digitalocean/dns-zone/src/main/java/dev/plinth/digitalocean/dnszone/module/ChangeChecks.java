package dev.plinth.digitalocean.dnszone.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.common.dns.DomainRecord;
import dev.plinth.digitalocean.dnszone.DigitalOceanDnsZoneSpec;
import java.util.List;

/** What a change to a DigitalOceanDnsZone means. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(DigitalOceanDnsZoneSpec before, DigitalOceanDnsZoneSpec after, Verdicts verdicts) {
        if (DomainRecord.isRespelled(before.getDomainName(), after.getDomainName())) {
            verdicts.allow("spec.domainName");
        }
        if (verdicts.destroysAny("spec.domainName")) {
            return;
        }
        if (before.getRecordsCount() > 0 && after.getRecordsCount() == 0) {
            verdicts.lose(
                    "spec.records",
                    "none is left",
                    "deletes every record that this manifest has made",
                    "Keep the records that are still asked for.");
        }
        List<DomainRecord> old = Records.of(before);
        for (int i = 0; i < after.getRecordsCount(); i++) {
            if (Records.of(after.getRecords(i)).stream()
                    .anyMatch(record ->
                            old.stream().anyMatch(other -> record.collidesWith(other, after.getDomainName())))) {
                verdicts.refuse(
                        "spec.records[" + i + "]",
                        "cannot be made at once: a CNAME must be alone at its name, and new records are made before old ones go",
                        "Remove the old records of this name in one deployment, and add the new ones in the next.");
            }
        }
    }
}
