package dev.plinth.digitalocean.firewall.module;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.Ids;
import dev.plinth.digitalocean.common.Tags;
import dev.plinth.digitalocean.common.sdk.Firewall;
import dev.plinth.digitalocean.common.sdk.FirewallArgs;
import dev.plinth.digitalocean.common.sdk.FirewallInboundRuleArgs;
import dev.plinth.digitalocean.common.sdk.FirewallOutboundRuleArgs;
import dev.plinth.digitalocean.common.sdk.Tag;
import dev.plinth.digitalocean.firewall.DigitalOceanFirewallSpec;
import dev.plinth.digitalocean.firewall.FirewallInbound;
import dev.plinth.digitalocean.firewall.FirewallOutbound;
import dev.plinth.digitalocean.firewall.Locals;
import dev.plinth.digitalocean.firewall.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The resources of a DigitalOceanFirewall. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanFirewallSpec spec = locals.spec();
        List<Tag> tags = Tags.ensure(context, locals, everyTag(spec));
        Firewall firewall = new Firewall(
                locals.resourceName("firewall"),
                FirewallArgs.builder()
                        .name(spec.getName())
                        .set("dropletIds", Ids.numbers(locals, spec.getDropletIdsList()))
                        .tags(spec.getTagsList())
                        .inboundRules(spec.getInboundRulesList().stream()
                                .map(rule -> inbound(locals, rule))
                                .toList())
                        .outboundRules(spec.getOutboundRulesList().stream()
                                .map(rule -> outbound(locals, rule))
                                .toList())
                        .build(),
                context.options(DigitalOcean.provider(context, locals), tags).build());
        return Outputs.builder().firewallId(firewall.id());
    }

    private static FirewallInboundRuleArgs inbound(Locals locals, FirewallInbound rule) {
        FirewallInboundRuleArgs.Builder args = FirewallInboundRuleArgs.builder()
                .protocol(rule.getTraffic().getProtocol())
                .sourceAddresses(rule.getSourceAddressesList())
                .sourceTags(rule.getSourceTagsList())
                .set("sourceDropletIds", Ids.numbers(locals, rule.getSourceDropletIdsList()))
                .set("sourceKubernetesIds", Ids.texts(locals, rule.getSourceKubernetesIdsList()))
                .set("sourceLoadBalancerUids", Ids.texts(locals, rule.getSourceLoadBalancerUidsList()));
        Ports.text(rule.getTraffic()).ifPresent(args::portRange);
        return args.build();
    }

    private static FirewallOutboundRuleArgs outbound(Locals locals, FirewallOutbound rule) {
        FirewallOutboundRuleArgs.Builder args = FirewallOutboundRuleArgs.builder()
                .protocol(rule.getTraffic().getProtocol())
                .destinationAddresses(rule.getDestinationAddressesList())
                .destinationTags(rule.getDestinationTagsList())
                .set("destinationDropletIds", Ids.numbers(locals, rule.getDestinationDropletIdsList()))
                .set("destinationKubernetesIds", Ids.texts(locals, rule.getDestinationKubernetesIdsList()))
                .set("destinationLoadBalancerUids", Ids.texts(locals, rule.getDestinationLoadBalancerUidsList()));
        Ports.text(rule.getTraffic()).ifPresent(args::portRange);
        return args.build();
    }

    private static Stream<String> everyTag(DigitalOceanFirewallSpec spec) {
        List<String> tags = new ArrayList<>(spec.getTagsList());
        spec.getInboundRulesList().forEach(rule -> tags.addAll(rule.getSourceTagsList()));
        spec.getOutboundRulesList().forEach(rule -> tags.addAll(rule.getDestinationTagsList()));
        return tags.stream();
    }
}
