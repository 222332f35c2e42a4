package dev.plinth.aws.route53dnsrecord.module;

import com.pulumi.aws.route53.Record;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.route53dnsrecord.AwsRoute53DnsRecordSpec;
import dev.plinth.aws.route53dnsrecord.Locals;
import dev.plinth.aws.route53dnsrecord.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsRoute53DnsRecord. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsRoute53DnsRecordSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, RecordSpec.basics(spec));
        Output<String> zoneId = locals.resolve(spec.getZoneId());
        Record record = new Record(
                site.name("record"),
                // The provider adds the zone to a name that lacks it.
                RecordSpec.record(spec).args(locals, zoneId, ""),
                // The new name may be the old one, written in full.
                context.options(site.provider()).deleteBeforeReplace(true).build());
        return Outputs.builder()
                .fqdn(record.fqdn())
                .recordType(spec.getType().name())
                .zoneId(zoneId)
                .isAlias(spec.getAnswer().hasAliasTarget())
                .setIdentifier(spec.getAnswer().getSetIdentifier());
    }
}
