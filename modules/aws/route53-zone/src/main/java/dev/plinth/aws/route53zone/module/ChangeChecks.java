package dev.plinth.aws.route53zone.module;

import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.aws.route53zone.AwsRoute53ZoneSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.List;

/** The changes to an AwsRoute53Zone that Route 53 refuses, or that empty it. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsRoute53ZoneSpec before, AwsRoute53ZoneSpec after, Verdicts verdicts) {
        if (verdicts.destroysAny("spec.zoneName")) {
            return;
        }
        verdicts.refuse(
                "spec.isPrivate",
                "cannot be made: a Route 53 zone stays public or private",
                "Add a second zone. Both can have the same zoneName.");
        String domain = after.getZoneName();
        List<RecordSet> old = ZoneSpec.records(before);
        List<RecordSet> records = ZoneSpec.records(after);
        if (records.isEmpty()) {
            // At the first, so that it is said once.
            verdicts.guard(
                    "spec.records[0]",
                    "leaves the zone with none of its records, whose names then stop resolving",
                    "Keep the records that are still in use.");
        }
        for (int i = 0; i < records.size(); i++) {
            RecordSet record = records.get(i);
            if (old.stream().anyMatch(other -> record.collidesWith(other, domain) && !swaps(record, other, domain))) {
                verdicts.refuse(
                        "spec.records[" + i + "]",
                        "cannot be made at once: this record would be created while one that it cannot stand beside still exists",
                        "Remove the old records of this name in one deployment, and add the new ones in the next.");
            }
        }
    }

    /** The provider gives a record another type in one request. */
    private static boolean swaps(RecordSet record, RecordSet old, String domain) {
        return record.role(domain).equals(old.role(domain)) && !record.type().equals(old.type());
    }
}
