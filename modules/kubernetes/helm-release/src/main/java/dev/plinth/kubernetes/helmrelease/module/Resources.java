package dev.plinth.kubernetes.helmrelease.module;

import dev.plinth.kubernetes.common.Chart;
import dev.plinth.kubernetes.common.ChartSource;
import dev.plinth.kubernetes.common.HelmRelease;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.kubernetes.common.LocalChart;
import dev.plinth.kubernetes.common.Offline;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.helmrelease.KubernetesHelmReleaseSpec;
import dev.plinth.kubernetes.helmrelease.Locals;
import dev.plinth.kubernetes.helmrelease.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.net.URI;
import java.util.Optional;

/** The resources of a KubernetesHelmRelease. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesHelmReleaseSpec spec = locals.spec();
        ChartSource chart = chart(context, locals);
        String name = spec.getReleaseName().isEmpty() ? locals.name() : spec.getReleaseName();

        HelmValues values = new HelmValues().merge(spec.getValues());
        spec.getSecretValuesMap().forEach((key, secret) -> values.setSecret(key, locals.resolve(secret)));
        Optional<HelmRelease.Login> login = spec.hasCredentials()
                ? Optional.of(new HelmRelease.Login(
                        locals.resolve(spec.getCredentials().getUsername()),
                        locals.resolve(spec.getCredentials().getPassword())))
                : Optional.empty();

        Site site = new Site(context, locals, spec.getPlacement());
        site.install("release", new HelmRelease(name, chart, values, spec.getTimeoutSeconds(), login));
        return Outputs.builder().namespace(site.namespace()).releaseName(name);
    }

    private static ChartSource chart(ModuleContext context, Locals locals) {
        KubernetesHelmReleaseSpec spec = locals.spec();
        if (!spec.getPath().isEmpty()) {
            return LocalChart.read(context, locals, "spec.path", spec.getPath());
        }
        Offline.check(context, "spec.repo", URI.create(spec.getRepo()));
        return new Chart(spec.getRepo(), spec.getName(), spec.getVersion());
    }
}
