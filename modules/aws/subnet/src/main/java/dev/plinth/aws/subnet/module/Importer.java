package dev.plinth.aws.subnet.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a subnet that exists, from its id. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> subnet = aws.read("aws:ec2/subnet:Subnet");
        Map<String, @Nullable Object> routing = adoptRouting(context, aws, subnet);
        return aws.spec(
                "vpcId", subnet.get("vpcId"),
                "availabilityZone", subnet.get("availabilityZone"),
                "cidrBlock", subnet.get("cidrBlock"),
                "mapPublicIpOnLaunch", subnet.get("mapPublicIpOnLaunch"),
                "ipv6CidrBlock", subnet.get("ipv6CidrBlock"),
                "assignIpv6AddressOnCreation", subnet.get("assignIpv6AddressOnCreation"),
                "enableDns64", subnet.get("enableDns64"),
                "enableResourceNameDnsARecordOnLaunch", subnet.get("enableResourceNameDnsARecordOnLaunch"),
                "enableResourceNameDnsAaaaRecordOnLaunch", subnet.get("enableResourceNameDnsAaaaRecordOnLaunch"),
                "privateDnsHostnameTypeOnLaunch",
                        "resource-name".equals(subnet.get("privateDnsHostnameTypeOnLaunch")) ? "resource-name" : null,
                "routeTableId", routing.get("routeTableId"),
                "routes", routing.get("routes"));
    }

    /** The manifest takes over a table only if no one else uses it, and it can state every route. */
    private static Map<String, @Nullable Object> adoptRouting(
            ImportContext context, AwsImport aws, Map<String, @Nullable Object> subnet) throws IOException {
        Object filter = Map.of("name", "association.subnet-id", "values", List.of(context.id()));
        String id = Data.textAt(
                aws.call("aws:ec2/getRouteTables:getRouteTables", Map.of("filters", List.of(filter))), "ids", 0);
        if (id.isEmpty()) {
            return Map.of();
        }
        context.adopt(Resources.SUBNET, context.id());
        context.adopt(Resources.ASSOCIATION, context.id() + "/" + id);
        Object table = aws.find("aws:ec2/routeTable:RouteTable", id).orElse(Map.of());
        List<?> found = Data.listAt(table, "routes");
        List<Map<String, @Nullable Object>> routes =
                found.stream().flatMap(route -> route(route).stream()).toList();
        boolean shared =
                Data.listAt(aws.call("aws:ec2/getRouteTable:getRouteTable", Map.of("routeTableId", id)), "associations")
                                .size()
                        > 1;
        if (shared || routes.isEmpty() || routes.size() < found.size()) {
            context.note("Left as it is, and only named in this manifest: the route table " + id
                    + (shared ? ", which others use too." : ", since `routes` cannot describe it."));
            return Json.object("routeTableId", id);
        }
        if (!Data.mapAt(table, "tags").equals(Data.mapAt(subnet, "tags"))) {
            context.note("Adoption gives the route table " + id + " the subnet's tags in place of its own.");
        }
        context.adopt(Resources.TABLE, id);
        return Json.object("routes", routes);
    }

    private static Optional<Map<String, @Nullable Object>> route(@Nullable Object route) {
        return RouteTarget.ALL.stream()
                .filter(target ->
                        RouteTarget.ofId(Data.textAt(route, target.input())).isPresent())
                .findFirst()
                .map(target -> ImportContext.withoutDefaults(
                        "destinationCidrBlock", Data.at(route, "cidrBlock"),
                        "destinationIpv6CidrBlock", Data.at(route, "ipv6CidrBlock"),
                        "destinationPrefixListId", Data.at(route, "destinationPrefixListId"),
                        "targetType", target.type().name(),
                        "targetId", Data.at(route, target.input())));
    }
}
