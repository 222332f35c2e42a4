package dev.plinth.digitalocean.dnszone.module;

import com.pulumi.core.Output;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.dns.DomainRecord;
import dev.plinth.digitalocean.common.sdk.DnsRecord;
import dev.plinth.digitalocean.common.sdk.Domain;
import dev.plinth.digitalocean.common.sdk.DomainArgs;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.dnszone.Locals;
import dev.plinth.digitalocean.dnszone.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;

/** The resources of a DigitalOceanDnsZone. */
public final class Resources {
    /** DigitalOcean has these for every domain, and its provider gives none. */
    private static final List<String> NAME_SERVERS =
            List.of("ns1.digitalocean.com", "ns2.digitalocean.com", "ns3.digitalocean.com");

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        Provider provider = DigitalOcean.provider(context, locals);
        String domain = DnsNames.plain(locals.spec().getDomainName());
        Domain zone = new Domain(
                locals.resourceName("zone"),
                DomainArgs.builder().name(domain).build(),
                context.options(provider).build());
        for (DomainRecord record : Records.of(locals.spec())) {
            new DnsRecord(
                    locals.resourceName(record.role(domain)),
                    record.args(locals, Output.of(domain)),
                    context.options(provider, zone).build());
        }
        return Outputs.builder().zoneName(domain).zoneId(domain).nameServers(NAME_SERVERS);
    }
}
