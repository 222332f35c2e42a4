package dev.plinth.aws.route53dnsrecord.module;

import dev.plinth.aws.route53dnsrecord.AwsRoute53DnsRecordSpec;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.kind.Verdicts;

/** The changes to an AwsRoute53DnsRecord that Route 53 refuses, and those that only spell its name another way. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsRoute53DnsRecordSpec before, AwsRoute53DnsRecordSpec after, Verdicts verdicts) {
        String zone = verdicts.fieldBehind("spec.zoneId", "zone_name").orElse("");
        // Equal names that show as a change are stand-ins for outputs.
        if (!before.getName().equals(after.getName())
                && DnsNames.relative(before.getName(), zone).equals(DnsNames.relative(after.getName(), zone))) {
            verdicts.allow("spec.name");
        }
        // With another type or identifier, the provider deletes and creates the record in one request.
        if (!verdicts.destroysAny("spec.zoneId", "spec.name")
                && before.getType() == after.getType()
                && before.getAnswer()
                        .getSetIdentifier()
                        .equals(after.getAnswer().getSetIdentifier())
                && !RecordSpec.record(before)
                        .policy()
                        .equals(RecordSpec.record(after).policy())) {
            verdicts.refuse(
                    "spec.routingPolicy",
                    "cannot be made: Route 53 gives a record no other sort of routing",
                    "Change setIdentifier too, which makes it a new record.");
        }
    }
}
