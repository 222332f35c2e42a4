package dev.plinth.aws.route53dnsrecord.module;

import dev.plinth.aws.route53dnsrecord.Locals;
import dev.plinth.aws.route53dnsrecord.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsRoute53DnsRecord. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsRoute53DnsRecord is not written yet",
                "Write it in modules/aws/route53-dns-record/src/main/java/dev/plinth/aws/route53dnsrecord/module/Resources.java.");
    }
}
