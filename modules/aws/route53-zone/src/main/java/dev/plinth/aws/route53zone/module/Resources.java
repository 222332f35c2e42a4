package dev.plinth.aws.route53zone.module;

import com.pulumi.aws.route53.Record;
import com.pulumi.aws.route53.Zone;
import com.pulumi.aws.route53.ZoneArgs;
import com.pulumi.aws.route53.inputs.ZoneVpcArgs;
import com.pulumi.core.Output;
import com.pulumi.resources.Resource;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.aws.route53zone.AwsRoute53ZoneSpec;
import dev.plinth.aws.route53zone.Locals;
import dev.plinth.aws.route53zone.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The resources of an AwsRoute53Zone. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsRoute53ZoneSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        String domain = ZoneSpec.domain(spec, locals.name());
        ZoneArgs.Builder args = ZoneArgs.builder()
                .name(domain)
                .comment(spec.getComment())
                .forceDestroy(spec.getForceDestroy())
                .tags(site.tags());
        if (spec.getIsPrivate()) {
            args.vpcs(spec.getVpcAssociationsList().stream()
                    .map(vpc -> ZoneVpcArgs.builder()
                            .vpcId(locals.resolve(vpc.getVpcId()))
                            .vpcRegion(vpc.getVpcRegion())
                            .build())
                    .toList());
        }
        Zone zone = new Zone(site.name("zone"), args.build(), site.options());
        addRecords(site, zone, domain, ZoneSpec.records(spec));
        if (spec.getEnableQueryLogging()) {
            QueryLogging.add(site, zone, locals.resolve(spec.getQueryLogGroupName()));
        }
        return Outputs.builder()
                .zoneId(zone.zoneId())
                .zoneName(domain)
                .nameservers(zone.nameServers())
                .callerReference("")
                .zoneArn(zone.arn())
                .dsRecord(spec.getEnableDnssec() ? Dnssec.sign(site, zone, domain) : Output.of(""));
    }

    /** An alias comes after the records that it points at. Of aliases that form a ring, Route 53 refuses the first. */
    private static void addRecords(AwsSite site, Zone zone, String domain, List<RecordSet> records) {
        List<RecordSet> waiting = new ArrayList<>(records);
        Map<RecordSet, Record> made = new LinkedHashMap<>();
        while (!waiting.isEmpty()) {
            RecordSet next = waiting.stream()
                    .filter(record -> waiting.stream().noneMatch(other -> record.pointsAt(other, domain)))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            Resource[] targets = made.entrySet().stream()
                    .filter(earlier -> next.pointsAt(earlier.getKey(), domain))
                    .map(Map.Entry::getValue)
                    .toArray(Resource[]::new);
            made.put(
                    next,
                    new Record(
                            site.name(next.role(domain)),
                            next.args(site.locals(), zone.zoneId(), domain),
                            site.options(targets)));
        }
    }
}
