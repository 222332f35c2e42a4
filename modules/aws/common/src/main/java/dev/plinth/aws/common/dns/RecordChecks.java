package dev.plinth.aws.common.dns;

import dev.plinth.aws.common.Regions;
import dev.plinth.aws.common.Route53Alias;
import dev.plinth.aws.common.Route53Answer;
import dev.plinth.aws.common.Route53Routing;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.DnsValues;
import dev.plinth.core.dns.ZoneContents;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.Optional;

/**
 * Finds what Route 53 would refuse in a record, or would take otherwise than it was meant.
 *
 * @param path of the message that has the record's fields
 */
public record RecordChecks(RecordSet record, String path, Findings findings) {
    /** What needs no zone. It says whether the name is sound. */
    public boolean checkAlone(String typeField, String ttlField) {
        if (!findings.isKnown(at(typeField))) {
            return false;
        }
        if (record.type().equals("ALIAS")) {
            findings.error(
                    at(typeField), "Route 53 has no type ALIAS", "An alias is an A or AAAA record with aliasTarget.");
            return false;
        }
        if (record.type().equals("SOA")) {
            findings.error(at(typeField), "Route 53 makes a zone's one SOA record itself", "Remove this record.");
            return false;
        }
        if (record.answer().hasAliasTarget()) {
            checkAlias(ttlField);
        } else {
            checkValues();
        }
        checkRouting();
        return DnsNames.check(record.name(), at("name"), findings);
    }

    /** What depends on the zone, whose name may be empty, and on its other records. */
    public void checkIn(String zone, ZoneContents contents) {
        if (!DnsNames.checkIn(zone, record.name(), at("name"), findings)) {
            return;
        }
        String name = DnsNames.relative(record.name(), zone);
        if (!zone.isEmpty() && !DnsNames.isWithin(record.name(), zone) && name.matches("(\\*\\.)?[^*]+\\.[a-z]+")) {
            findings.warning(
                    at("name"),
                    Excerpt.quote(record.name()) + " does not end in its zone, so it becomes "
                            + DnsNames.full(name, zone),
                    "If you mean that, write it in full.");
        }
        if (record.type().equals("NS") && name.equals(DnsNames.APEX)) {
            findings.error(
                    at("name"), "Route 53 makes a zone's own NS record itself", "Remove it, or name a subdomain.");
            return;
        }
        checkAliasIn(zone);
        if (contents.takeName(at("name"), name, record.type())) {
            take(name + " " + record.type(), contents);
        }
    }

    private void take(String set, ZoneContents contents) {
        boolean fits = contents.takeRecord(
                at("name"),
                set,
                record.policy().isEmpty() ? "" : "a " + record.policy() + " record",
                "Put all values in one record, or give each the same sort of routingPolicy.");
        String identifier = record.answer().getSetIdentifier();
        if (fits
                && !identifier.isEmpty()
                && contents.takeRecord(
                        at("setIdentifier"), set + " " + identifier, "", "Give each its own setIdentifier.")) {
            audience()
                    .ifPresent(audience -> contents.takeRecord(
                            at("routingPolicy"),
                            set + " (" + audience + ")",
                            "",
                            "Route 53 takes one for each region, place or part in a failover."));
        }
    }

    /** Whom the record answers, where no second one may. */
    private Optional<String> audience() {
        Route53Routing routing = record.answer().getRoutingPolicy();
        Route53Routing.Geolocation place = routing.getGeolocation();
        return switch (routing.getPolicyCase()) {
            case LATENCY -> Optional.of(routing.getLatency().getRegion());
            case FAILOVER -> Optional.of(routing.getFailover().getFailoverType().name());
            case GEOLOCATION ->
                Optional.of(
                        place.getContinent().isEmpty()
                                ? (place.getCountry() + " " + place.getSubdivision()).strip()
                                : "continent " + place.getContinent());
            case WEIGHTED, POLICY_NOT_SET -> Optional.empty();
        };
    }

    private void checkValues() {
        List<String> values = record.answer().getValuesList();
        if (record.type().equals("CNAME") && values.size() > 1) {
            findings.error(
                    at("values"),
                    "a CNAME has one value",
                    "For several targets, write one record each, with a routingPolicy.");
        }
        for (int i = 0; i < values.size(); i++) {
            String here = at("values[" + i + "]");
            DnsValues.check(record.type(), values.get(i), here, findings);
            // The provider's quotes count too.
            if (record.type().equals("TXT")
                    && TxtValues.forProvider(values.get(i)).length() + 2 > TxtValues.LONGEST) {
                findings.error(
                        here,
                        "with its quotes, this is longer than Route 53's " + TxtValues.LONGEST + " characters",
                        "Shorten it.");
            }
        }
    }

    private void checkAlias(String ttlField) {
        if (record.answer().getValuesCount() > 0) {
            findings.error(at("values"), "an alias has no values of its own", "Remove them, or aliasTarget.");
        }
        if (record.type().equals("NS")) {
            findings.error(at("aliasTarget"), "an NS record cannot be an alias", "Give it values.");
        }
        if (record.ttl().isPresent()) {
            findings.warning(at(ttlField), ttlField + " has no effect: an alias has its target's TTL", "Remove it.");
        }
        StringOrRef target = record.answer().getAliasTarget().getDnsName();
        if (target.hasValue() && !DnsValues.isHost(target.getValue().replaceFirst("^\\*\\.", ""))) {
            findings.error(
                    at("aliasTarget.dnsName"), "an alias's target must be a DNS name", "Write no address and no URL.");
        }
    }

    private void checkAliasIn(String zone) {
        Route53Alias alias = record.answer().getAliasTarget();
        String target = alias.getDnsName().getValue();
        if (target.isEmpty() || alias.hasZoneId()) {
            return;
        }
        if (zone.isEmpty()
                ? DnsNames.isWithin(target, "amazonaws.com") || DnsNames.isWithin(target, "cloudfront.net")
                : !DnsNames.isWithin(target, zone)) {
            findings.error(
                    at("aliasTarget.dnsName"),
                    Excerpt.quote(target) + " is not in this zone, so the alias needs a zoneId",
                    "Give the target's own hosted zone, such as Z2FDTNDATAQYW2 for CloudFront. Write a record of this zone in full.");
        } else if (record.pointsAt(record, zone)) {
            findings.error(at("aliasTarget.dnsName"), "an alias cannot point at itself", "Name another record.");
        }
    }

    private void checkRouting() {
        Route53Answer answer = record.answer();
        if (!record.policy().isEmpty() && answer.getSetIdentifier().isEmpty()) {
            findings.error(
                    at("routingPolicy"),
                    "a record with a routing policy needs a setIdentifier",
                    "Add one that no other record of this name and type has.");
        } else if (record.policy().isEmpty() && !answer.getSetIdentifier().isEmpty()) {
            findings.error(
                    at("setIdentifier"),
                    "setIdentifier is only for a record with a routing policy",
                    "Add a routingPolicy, or remove it.");
        }
        if (answer.getRoutingPolicy().hasLatency()) {
            Regions.check(
                    answer.getRoutingPolicy().getLatency().getRegion(), at("routingPolicy.latency.region"), findings);
        }
    }

    private String at(String field) {
        return path + "." + field;
    }
}
