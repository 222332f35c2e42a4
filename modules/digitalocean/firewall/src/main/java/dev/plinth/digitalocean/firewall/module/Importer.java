package dev.plinth.digitalocean.firewall.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Firewall;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a firewall that exists, from its UUID. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> firewall = DigitalOcean.read(context, Firewall.TYPE);
        if (Data.textAt(firewall, "name").startsWith("k8s-")) {
            context.note(
                    "Its name is that of a Kubernetes cluster's firewall. If it is one, DigitalOcean undoes changes to it.");
        }
        return withoutDefaults(
                "name", firewall.get("name"),
                "dropletIds", firewall.get("dropletIds"),
                "tags", firewall.get("tags"),
                "inboundRules", rules(firewall.get("inboundRules"), "source"),
                "outboundRules", rules(firewall.get("outboundRules"), "destination"));
    }

    private static List<Map<String, @Nullable Object>> rules(@Nullable Object rules, String side) {
        return Data.listAt(rules).stream()
                .map(rule -> withoutDefaults(
                        "protocol",
                        Data.at(rule, "protocol"),
                        "portRange",
                        Data.at(rule, "portRange"),
                        side + "Addresses",
                        Data.at(rule, side + "Addresses"),
                        side + "DropletIds",
                        Data.at(rule, side + "DropletIds"),
                        side + "Tags",
                        Data.at(rule, side + "Tags"),
                        side + "KubernetesIds",
                        Data.at(rule, side + "KubernetesIds"),
                        side + "LoadBalancerUids",
                        Data.at(rule, side + "LoadBalancerUids")))
                .toList();
    }
}
