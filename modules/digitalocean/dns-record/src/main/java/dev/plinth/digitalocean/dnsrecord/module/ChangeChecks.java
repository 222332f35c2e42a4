package dev.plinth.digitalocean.dnsrecord.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.common.dns.DomainRecord;
import dev.plinth.digitalocean.dnsrecord.DigitalOceanDnsRecordSpec;

/** Lets another spelling of the same domain pass. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(DigitalOceanDnsRecordSpec before, DigitalOceanDnsRecordSpec after, Verdicts verdicts) {
        if (DomainRecord.isRespelled(
                before.getDomain().getValue(), after.getDomain().getValue())) {
            verdicts.allow("spec.domain");
        }
    }
}
