package dev.plinth.kubernetes.common;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.helm.v3.Release;
import com.pulumi.kubernetes.helm.v3.ReleaseArgs;
import com.pulumi.kubernetes.helm.v3.inputs.RepositoryOptsArgs;
import com.pulumi.resources.CustomResourceOptions;

/** A chart to install. A failed install or upgrade is rolled back. */
public record HelmRelease(String name, Chart chart, HelmValues values) {
    private static final int TIMEOUT_SECONDS = 300;

    Release create(String logicalName, Output<String> namespace, CustomResourceOptions.Builder options) {
        ReleaseArgs.Builder args = ReleaseArgs.builder()
                .name(name)
                .namespace(namespace)
                .version(chart.version())
                .values(values.toInput())
                .atomic(true)
                .cleanupOnFail(true)
                .waitForJobs(true)
                .timeout(TIMEOUT_SECONDS);
        if (chart.isOci()) {
            args.chart(chart.repository().replaceFirst("/*$", "/") + chart.name());
        } else {
            args.chart(chart.name())
                    .repositoryOpts(RepositoryOptsArgs.builder()
                            .repo(chart.repository())
                            .build());
        }
        return new Release(logicalName, args.build(), options.build());
    }
}
