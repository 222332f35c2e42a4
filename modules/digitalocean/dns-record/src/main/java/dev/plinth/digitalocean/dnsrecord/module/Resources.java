package dev.plinth.digitalocean.dnsrecord.module;

import com.pulumi.core.Output;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.DnsRecord;
import dev.plinth.digitalocean.dnsrecord.DigitalOceanDnsRecordSpec;
import dev.plinth.digitalocean.dnsrecord.Locals;
import dev.plinth.digitalocean.dnsrecord.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of a DigitalOceanDnsRecord. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanDnsRecordSpec spec = locals.spec();
        Output<String> domain = locals.resolve(spec.getDomain()).applyValue(DnsNames::plain);
        DnsRecord record = new DnsRecord(
                locals.resourceName("record"),
                RecordSpec.record(spec).args(locals, domain),
                // A CNAME cannot stand beside the record that it replaces.
                context.options(DigitalOcean.provider(context, locals))
                        .deleteBeforeReplace(true)
                        .build());
        return Outputs.builder()
                .recordId(record.id())
                .hostname(domain.applyValue(known -> DnsNames.full(spec.getName(), known)))
                .recordType(spec.getType().name())
                .domain(domain)
                .ttlSeconds(record.ttl());
    }
}
