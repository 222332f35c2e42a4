package dev.plinth.digitalocean.loadbalancer.module;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.DigitalOceanRegion;
import dev.plinth.digitalocean.common.Ids;
import dev.plinth.digitalocean.common.Tags;
import dev.plinth.digitalocean.common.sdk.LoadBalancer;
import dev.plinth.digitalocean.common.sdk.LoadBalancerArgs;
import dev.plinth.digitalocean.common.sdk.LoadBalancerForwardingRuleArgs;
import dev.plinth.digitalocean.common.sdk.LoadBalancerHealthcheckArgs;
import dev.plinth.digitalocean.common.sdk.LoadBalancerStickySessionsArgs;
import dev.plinth.digitalocean.common.sdk.Tag;
import dev.plinth.digitalocean.loadbalancer.DigitalOceanLoadBalancerSpec;
import dev.plinth.digitalocean.loadbalancer.ForwardingRule;
import dev.plinth.digitalocean.loadbalancer.LoadBalancerHealthCheck;
import dev.plinth.digitalocean.loadbalancer.LoadBalancerProtocol;
import dev.plinth.digitalocean.loadbalancer.Locals;
import dev.plinth.digitalocean.loadbalancer.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The resources of a DigitalOceanLoadBalancer. */
public final class Resources {
    private static final Set<DigitalOceanRegion> WITHOUT_SIZE_UNITS =
            Set.of(DigitalOceanRegion.ams2, DigitalOceanRegion.nyc2, DigitalOceanRegion.sfo1);

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanLoadBalancerSpec spec = locals.spec();
        // The provider keeps the last droplets, health check and sticky sessions if they are left out, so they never
        // are.
        LoadBalancerArgs.Builder args = LoadBalancerArgs.builder()
                .name(spec.getLoadBalancerName())
                .region(spec.getRegion().name())
                .vpcUuid(locals.vpc())
                .forwardingRules(spec.getForwardingRulesList().stream()
                        .map(Resources::forwardingRule)
                        .toList())
                .healthcheck(spec.hasHealthCheck() ? healthCheck(spec.getHealthCheck()) : defaultHealthCheck(spec))
                .stickySessions(stickySessions(spec))
                .redirectHttpToHttps(spec.getRedirectHttpToHttps())
                .httpIdleTimeoutSeconds(spec.getHttpIdleTimeoutSeconds())
                .enableProxyProtocol(spec.getEnableProxyProtocol())
                .enableBackendKeepalive(spec.getEnableBackendKeepalive())
                .disableLetsEncryptDnsRecords(spec.getDisableLetsEncryptDnsRecords());
        List<Tag> tags = List.of();
        if (spec.getDropletTag().isEmpty()) {
            args.set("dropletIds", Ids.numbers(locals, spec.getDropletIdsList()));
        } else {
            args.dropletTag(spec.getDropletTag());
            tags = Tags.ensure(context, locals, Stream.of(spec.getDropletTag()));
        }
        if (!WITHOUT_SIZE_UNITS.contains(spec.getRegion())) {
            args.sizeUnit(spec.getSizeUnit());
        }
        if (spec.getInternal()) {
            args.network("INTERNAL");
        }
        LoadBalancer balancer = new LoadBalancer(
                locals.resourceName("load-balancer"),
                args.build(),
                context.options(DigitalOcean.provider(context, locals), tags).build());
        return Outputs.builder().loadBalancerId(balancer.id()).ip(balancer.ip()).dnsName(balancer.ip());
    }

    private static LoadBalancerForwardingRuleArgs forwardingRule(ForwardingRule rule) {
        LoadBalancerForwardingRuleArgs.Builder args = LoadBalancerForwardingRuleArgs.builder()
                .entryPort(rule.getEntryPort())
                .entryProtocol(rule.getEntryProtocol().name())
                .targetPort(rule.getTargetPort())
                .targetProtocol(rule.getTargetProtocol().name())
                .tlsPassthrough(rule.getTlsPassthrough());
        if (!rule.getCertificateName().isEmpty()) {
            args.certificateName(rule.getCertificateName());
        }
        return args.build();
    }

    private static LoadBalancerHealthcheckArgs healthCheck(LoadBalancerHealthCheck check) {
        LoadBalancerHealthcheckArgs.Builder args = LoadBalancerHealthcheckArgs.builder()
                .port(check.getPort())
                .protocol(check.getProtocol().name())
                .checkIntervalSeconds(check.getCheckIntervalSec())
                .responseTimeoutSeconds(check.getResponseTimeoutSec())
                .healthyThreshold(check.getHealthyThreshold())
                .unhealthyThreshold(check.getUnhealthyThreshold());
        if (check.getProtocol() != LoadBalancerProtocol.tcp) {
            args.path(check.getPath().isEmpty() ? "/" : check.getPath());
        }
        return args.build();
    }

    private static LoadBalancerHealthcheckArgs defaultHealthCheck(DigitalOceanLoadBalancerSpec spec) {
        ForwardingRule first = spec.getForwardingRulesList().stream()
                .filter(rule -> rule.getTargetProtocol() != LoadBalancerProtocol.udp)
                .findFirst()
                .orElseThrow();
        return LoadBalancerHealthcheckArgs.builder()
                .protocol("tcp")
                .port(first.getTargetPort())
                .build();
    }

    private static LoadBalancerStickySessionsArgs stickySessions(DigitalOceanLoadBalancerSpec spec) {
        return spec.getEnableStickySessions()
                ? LoadBalancerStickySessionsArgs.builder()
                        .type("cookies")
                        .cookieName(spec.getStickyCookieName())
                        .cookieTtlSeconds(spec.getStickyCookieTtlSeconds())
                        .build()
                : LoadBalancerStickySessionsArgs.builder().type("none").build();
    }
}
