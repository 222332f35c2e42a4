package dev.plinth.aws.common.dns;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pulumi.aws.route53.RecordArgs;
import com.pulumi.aws.route53.inputs.RecordAliasArgs;
import com.pulumi.aws.route53.inputs.RecordFailoverRoutingPolicyArgs;
import com.pulumi.aws.route53.inputs.RecordGeolocationRoutingPolicyArgs;
import com.pulumi.aws.route53.inputs.RecordLatencyRoutingPolicyArgs;
import com.pulumi.aws.route53.inputs.RecordWeightedRoutingPolicyArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.Route53Alias;
import dev.plinth.aws.common.Route53Answer;
import dev.plinth.aws.common.Route53Routing;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.runtime.ModuleLocals;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.OptionalInt;

/** A Route 53 record, of a zone's list or of a manifest of its own. Wherever a zone's name is not known, it is empty. */
public record RecordSet(String name, String type, OptionalInt ttl, Route53Answer answer) {
    public static final String TYPE = "aws:route53/record:Record";

    static final int USUAL_TTL = 300;

    /** Its logical name in a zone's stack. An A and a CNAME share one, so that Route 53 swaps them with no gap. */
    public String role(String zone) {
        String set = answer.getSetIdentifier();
        return "record-" + DnsNames.relative(name, zone) + "/" + (type.equals("A") || isCname() ? "address" : type)
                + (set.isEmpty() ? "" : "/" + URLEncoder.encode(set, UTF_8));
    }

    /** Such as {@code weighted}; empty for a simple record. */
    public String policy() {
        Route53Routing.PolicyCase policy = answer.getRoutingPolicy().getPolicyCase();
        return policy == Route53Routing.PolicyCase.POLICY_NOT_SET
                ? ""
                : policy.name().toLowerCase(Locale.ROOT);
    }

    /** Whether Route 53 refuses to hold both at once. */
    public boolean collidesWith(RecordSet other, String zone) {
        return DnsNames.relative(name, zone).equals(DnsNames.relative(other.name, zone))
                && (isCname() != other.isCname() || (type.equals(other.type) && !policy().equals(other.policy())));
    }

    /** Whether it is an alias for that record of its own zone, which must then exist first. */
    public boolean pointsAt(RecordSet other, String zone) {
        Route53Alias alias = answer.getAliasTarget();
        return !alias.hasZoneId()
                && type.equals(other.type)
                && DnsNames.plain(alias.getDnsName().getValue()).equals(DnsNames.full(other.name, zone));
    }

    public RecordArgs args(ModuleLocals locals, Output<String> zoneId, String zone) {
        RecordArgs.Builder args = RecordArgs.builder()
                .zoneId(zoneId)
                .name(DnsNames.full(name, zone))
                .type(type);
        if (answer.hasAliasTarget()) {
            Route53Alias alias = answer.getAliasTarget();
            args.aliases(RecordAliasArgs.builder()
                    .name(locals.resolve(alias.getDnsName()).applyValue(DnsNames::plain))
                    .zoneId(alias.hasZoneId() ? locals.resolve(alias.getZoneId()) : zoneId)
                    .evaluateTargetHealth(alias.getEvaluateTargetHealth())
                    .build());
        } else {
            args.ttl(ttl.orElse(USUAL_TTL))
                    .records(answer.getValuesList().stream()
                            .map(value -> type.equals("TXT") ? TxtValues.forProvider(value) : value)
                            .toList());
        }
        if (!answer.getHealthCheckId().isEmpty()) {
            args.healthCheckId(answer.getHealthCheckId());
        }
        if (!policy().isEmpty()) {
            route(args.setIdentifier(answer.getSetIdentifier()), answer.getRoutingPolicy());
        }
        return args.build();
    }

    private boolean isCname() {
        return type.equals("CNAME");
    }

    private static void route(RecordArgs.Builder args, Route53Routing routing) {
        switch (routing.getPolicyCase()) {
            case WEIGHTED ->
                args.weightedRoutingPolicies(RecordWeightedRoutingPolicyArgs.builder()
                        .weight(routing.getWeighted().getWeight())
                        .build());
            case LATENCY ->
                args.latencyRoutingPolicies(RecordLatencyRoutingPolicyArgs.builder()
                        .region(routing.getLatency().getRegion())
                        .build());
            case FAILOVER ->
                args.failoverRoutingPolicies(RecordFailoverRoutingPolicyArgs.builder()
                        .type(routing.getFailover().getFailoverType().name().toUpperCase(Locale.ROOT))
                        .build());
            case GEOLOCATION -> args.geolocationRoutingPolicies(place(routing.getGeolocation()));
            case POLICY_NOT_SET -> {}
        }
    }

    private static RecordGeolocationRoutingPolicyArgs place(Route53Routing.Geolocation place) {
        RecordGeolocationRoutingPolicyArgs.Builder args = RecordGeolocationRoutingPolicyArgs.builder();
        if (place.getContinent().isEmpty()) {
            args.country(place.getCountry());
        } else {
            args.continent(place.getContinent());
        }
        if (!place.getSubdivision().isEmpty()) {
            args.subdivision(place.getSubdivision());
        }
        return args.build();
    }
}
