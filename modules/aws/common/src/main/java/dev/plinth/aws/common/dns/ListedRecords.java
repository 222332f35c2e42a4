package dev.plinth.aws.common.dns;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.Route53Answer;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.ZoneListing;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** For importers: a zone's records as Route 53 lists them, and as a manifest says them. */
public final class ListedRecords {
    private static final Set<String> TYPES = Set.of("A", "AAAA", "CAA", "CNAME", "DS", "MX", "NS", "PTR", "SRV", "TXT");

    /** One of them. */
    public record Item(String zoneId, Map<String, @Nullable Object> data) {
        /** In full. */
        public String name() {
            return plain(Data.textAt(data, "name"));
        }

        public String type() {
            return Data.textAt(data, "type");
        }

        public String setIdentifier() {
            return Data.textAt(data, "setIdentifier");
        }

        /** By which the provider finds it. */
        public String id() {
            return String.join("_", zoneId, name(), type()) + (setIdentifier().isEmpty() ? "" : "_" + setIdentifier());
        }

        public String role(String zone) {
            Route53Answer answer =
                    Route53Answer.newBuilder().setSetIdentifier(setIdentifier()).build();
            return new RecordSet(name(), type(), OptionalInt.empty(), answer).role(zone);
        }

        public ZoneListing.Listed listed() {
            return new ZoneListing.Listed(name(), type(), Data.textAt(data, "resourceRecords", 0, "value"));
        }

        /** False for a type, a name or a way of routing that the kinds lack. */
        public boolean canBeWritten() {
            return TYPES.contains(type())
                    && !name().contains("\\")
                    && !Boolean.TRUE.equals(data.get("multiValueAnswer"))
                    && Data.textAt(data, "trafficPolicyInstanceId").isEmpty()
                    && Data.mapAt(data, "cidrRoutingConfig").isEmpty()
                    && Data.mapAt(data, "geoproximityLocation").isEmpty();
        }

        /** Its fields, two of which the kinds name differently. */
        public Map<String, @Nullable Object> fields(String typeField, String ttlField) {
            Map<String, @Nullable Object> alias = alias();
            Map<String, @Nullable Object> fields = Json.object("name", name(), typeField, type());
            long ttl = number("ttl");
            if (alias.isEmpty() && ttl != RecordSet.USUAL_TTL) {
                fields.put(ttlField, ttl);
            }
            fields.putAll(withoutDefaults(
                    "values",
                    Data.listAt(data, "resourceRecords").stream()
                            .map(value -> Data.textAt(value, "value"))
                            .map(value -> type().equals("TXT") ? TxtValues.fromService(value) : value)
                            .toList(),
                    "aliasTarget",
                    alias,
                    "setIdentifier",
                    setIdentifier(),
                    "routingPolicy",
                    routing(),
                    "healthCheckId",
                    data.get("healthCheckId")));
            return fields;
        }

        private Map<String, @Nullable Object> alias() {
            String targetZone = Data.textAt(data, "aliasTarget", "hostedZoneId");
            return withoutDefaults(
                    "dnsName", plain(Data.textAt(data, "aliasTarget", "dnsName")),
                    "zoneId", targetZone.equals(zoneId) ? "" : targetZone,
                    "evaluateTargetHealth", Data.at(data, "aliasTarget", "evaluateTargetHealth"));
        }

        private Map<String, @Nullable Object> routing() {
            Object place = data.get("geolocation");
            Map<String, @Nullable Object> routing = withoutDefaults(
                    "failover",
                    withoutDefaults(
                            "failoverType", Data.textAt(data, "failover").toLowerCase(Locale.ROOT)),
                    "latency",
                    withoutDefaults("region", data.get("region")),
                    "geolocation",
                    withoutDefaults(
                            "continent", Data.at(place, "continentCode"),
                            "country", Data.at(place, "countryCode"),
                            "subdivision", Data.at(place, "subdivisionCode")));
            return routing.isEmpty() && !setIdentifier().isEmpty()
                    ? Json.object("weighted", Map.of("weight", number("weight")))
                    : routing;
        }

        private long number(String key) {
            return data.get(key) instanceof Number number ? number.longValue() : 0;
        }

        /** Route 53 lists an asterisk by its octal code. */
        private static String plain(String name) {
            return DnsNames.plain(name.replace("\\052", "*"));
        }
    }

    private ListedRecords() {}

    public static List<Item> of(AwsImport aws, String zoneId) throws IOException {
        return Data.listAt(
                        aws.call("aws:route53/getRecords:getRecords", Map.of("zoneId", zoneId)), "resourceRecordSets")
                .stream()
                .map(record -> new Item(zoneId, Data.mapAt(record)))
                .toList();
    }
}
