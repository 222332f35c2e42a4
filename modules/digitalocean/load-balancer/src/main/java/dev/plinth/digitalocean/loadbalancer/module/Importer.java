package dev.plinth.digitalocean.loadbalancer.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.network.Networks;
import dev.plinth.digitalocean.common.sdk.LoadBalancer;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a regional load balancer that exists, from its UUID. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> balancer = DigitalOcean.read(context, LoadBalancer.TYPE);
        if (Data.textAt(balancer, "type").equals("GLOBAL")) {
            throw new IOException("it is a global load balancer, and this kind is a regional one");
        }
        noteWhatIsLeft(context, balancer);
        String tag = Data.textAt(balancer, "dropletTag");
        return withoutDefaults(
                "loadBalancerName", balancer.get("name"),
                "region", balancer.get("region"),
                "vpc", balancer.get("vpcUuid"),
                "internal", Networks.isPrivate(Data.textAt(balancer, "ip")),
                "sizeUnit", balancer.get("sizeUnit"),
                "forwardingRules",
                        Data.listAt(balancer, "forwardingRules").stream()
                                .map(Importer::rule)
                                .toList(),
                "healthCheck", healthCheck(balancer.get("healthcheck")),
                "dropletTag", tag,
                // With a tag, the ids are only those that have it now.
                "dropletIds", tag.isEmpty() ? balancer.get("dropletIds") : null,
                "enableStickySessions",
                        Data.textAt(balancer, "stickySessions", "type").equals("cookies"),
                "stickyCookieName", Data.at(balancer, "stickySessions", "cookieName"),
                "stickyCookieTtlSeconds", Data.at(balancer, "stickySessions", "cookieTtlSeconds"),
                "redirectHttpToHttps", balancer.get("redirectHttpToHttps"),
                "httpIdleTimeoutSeconds", balancer.get("httpIdleTimeoutSeconds"),
                "enableProxyProtocol", balancer.get("enableProxyProtocol"),
                "enableBackendKeepalive", balancer.get("enableBackendKeepalive"),
                "disableLetsEncryptDnsRecords", balancer.get("disableLetsEncryptDnsRecords"));
    }

    private static Map<String, @Nullable Object> rule(@Nullable Object rule) {
        return withoutDefaults(
                "entryPort", Data.at(rule, "entryPort"),
                "entryProtocol", Data.at(rule, "entryProtocol"),
                "targetPort", Data.at(rule, "targetPort"),
                "targetProtocol", Data.at(rule, "targetProtocol"),
                "certificateName", Data.at(rule, "certificateName"),
                "tlsPassthrough", Data.at(rule, "tlsPassthrough"));
    }

    private static Map<String, @Nullable Object> healthCheck(@Nullable Object check) {
        return withoutDefaults(
                "port", Data.at(check, "port"),
                "protocol", Data.at(check, "protocol"),
                "path", Data.at(check, "path"),
                "checkIntervalSec", Data.at(check, "checkIntervalSeconds"),
                "responseTimeoutSec", Data.at(check, "responseTimeoutSeconds"),
                "healthyThreshold", Data.at(check, "healthyThreshold"),
                "unhealthyThreshold", Data.at(check, "unhealthyThreshold"));
    }

    private static void noteWhatIsLeft(ImportContext context, Map<String, @Nullable Object> balancer) {
        context.note("If a Kubernetes Service made it, do not adopt it: the cluster undoes changes to it.");
        context.note("The provider cannot read its TLS cipher policy, and an update may reset a strong one.");
        if (Stream.of("allows", "denies")
                .anyMatch(list -> !Data.listAt(balancer, "firewall", list).isEmpty())) {
            context.note("Left as it is, and not in this manifest: its firewall.");
        }
        if (Data.textAt(balancer, "type").equals("REGIONAL_NETWORK")) {
            context.note("It stays a network load balancer, but this manifest would create an HTTP one in its place.");
        }
        if (!Data.textAt(balancer, "ipv6").isEmpty()) {
            context.note("It keeps its IPv6 address, but one that this manifest created would have none.");
        }
    }
}
