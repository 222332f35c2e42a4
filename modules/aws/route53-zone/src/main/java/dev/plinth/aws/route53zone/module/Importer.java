package dev.plinth.aws.route53zone.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.dns.ListedRecords;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.ZoneListing;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a hosted zone that exists, from its id, with the records that no program keeps. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> zone = aws.read("aws:route53/zone:Zone");
        String id = Data.textAt(zone, "zoneId");
        String domain = DnsNames.plain(Data.textAt(zone, "name"));
        List<Map<String, @Nullable Object>> vpcs = Data.listAt(zone, "vpcs").stream()
                .map(vpc -> Json.object("vpcId", Data.at(vpc, "vpcId"), "vpcRegion", Data.at(vpc, "vpcRegion")))
                .toList();
        if (vpcs.isEmpty() && isSigned(aws, id)) {
            context.note(
                    "Left as it is, and not in this manifest: its DNSSEC signing. Do not set enableDnssec, which would add a second key.");
        }
        if (!Data.textAt(zone, "delegationSetId").isEmpty()) {
            context.note(
                    "It has a reusable delegation set, which this kind lacks, so it cannot be adopted. AwsRoute53DnsRecord can manage its records.");
        }
        context.adopt("zone", id);
        return aws.spec(
                "zoneName",
                domain,
                "comment",
                zone.get("comment"),
                "isPrivate",
                !vpcs.isEmpty(),
                "vpcAssociations",
                vpcs,
                "records",
                records(context, ListedRecords.of(aws, id), domain));
    }

    private static boolean isSigned(AwsImport aws, String id) throws IOException {
        return aws.find("aws:route53/hostedZoneDnsSec:HostedZoneDnsSec", id)
                .filter(dnssec -> Data.textAt(dnssec, "signingStatus").equals("SIGNING"))
                .isPresent();
    }

    private static List<Object> records(ImportContext context, List<ListedRecords.Item> all, String domain) {
        ZoneListing listing =
                new ZoneListing(all.stream().map(ListedRecords.Item::listed).toList());
        List<Object> records = new ArrayList<>();
        for (ListedRecords.Item record : all) {
            boolean comesWithZone =
                    record.name().equals(domain) && Set.of("NS", "SOA").contains(record.type());
            if (comesWithZone || !listing.admits(record.listed())) {
                continue;
            }
            if (record.canBeWritten()) {
                records.add(record.fields("recordType", "ttlSeconds"));
                context.adopt(record.role(domain), record.id());
            } else {
                listing.leaveOut(record.listed(), "this kind cannot express them");
            }
        }
        listing.note(!records.isEmpty(), context::note);
        return records;
    }
}
