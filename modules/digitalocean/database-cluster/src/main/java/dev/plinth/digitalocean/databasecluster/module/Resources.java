package dev.plinth.digitalocean.databasecluster.module;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.common.Tags;
import dev.plinth.digitalocean.common.database.ManagedDatabase;
import dev.plinth.digitalocean.common.database.TrustedSource;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseClusterArgs;
import dev.plinth.digitalocean.databasecluster.DigitalOceanDatabaseClusterSpec;
import dev.plinth.digitalocean.databasecluster.Locals;
import dev.plinth.digitalocean.databasecluster.Outputs;
import dev.plinth.digitalocean.databasecluster.TrustedSources;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.ModuleContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The resources of a DigitalOceanDatabaseCluster. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanDatabaseClusterSpec spec = locals.spec();
        DatabaseClusterArgs.Builder args = DatabaseClusterArgs.builder()
                .name(spec.getClusterName().isEmpty() ? locals.name() : spec.getClusterName());
        locals.vpc().ifPresent(args::privateNetworkUuid);
        ManagedDatabase database = new ManagedDatabase(
                context, locals, Specs.server(spec), args, spec.getTagging().getTagsList(), List.of());
        DatabaseCluster cluster = database.cluster();

        boolean isPrivate = !spec.getEnablePublicConnectivity();
        if (Specs.sourceCount(spec) > 0) {
            database.admit(
                    trustedSources(locals),
                    Tags.ensure(context, locals, spec.getTrustedSources().getTagsList().stream()));
        } else if (isPrivate) {
            Output<String> range =
                    VpcRange.of(locals.vpc().orElseGet(cluster::privateNetworkUuid), database.provider());
            database.admit(range.applyValue(known -> List.of(TrustedSource.address(known))), List.of());
        }

        Connection connection = database.connection(isPrivate, Specs.FIELDS);
        return Outputs.builder()
                .clusterId(cluster.id())
                .connectionUri(isPrivate ? cluster.privateUri() : cluster.uri())
                .host(connection.host())
                .port(connection.port())
                .databaseUser(connection.user())
                .databasePassword(connection.password())
                .databaseName(connection.database())
                .privateHost(cluster.privateHost())
                .privateConnectionUri(cluster.privateUri());
    }

    private static Output<List<TrustedSource>> trustedSources(Locals locals) {
        TrustedSources sources = locals.spec().getTrustedSources();
        return Output.all(Stream.of(
                        rules(TrustedSource.ADDRESS, sources.getAddressesList(), Output::of),
                        rules(TrustedSource.KUBERNETES_CLUSTER, sources.getKubernetesClustersList(), locals::resolve),
                        rules(TrustedSource.DROPLET, sources.getDropletsList(), locals::resolve),
                        rules(TrustedSource.TAG, sources.getTagsList(), Output::of),
                        rules(TrustedSource.APP, sources.getAppsList(), Output::of))
                .flatMap(Function.identity())
                .toList());
    }

    private static <T> Stream<Output<TrustedSource>> rules(
            String type, List<T> values, Function<T, Output<String>> text) {
        return values.stream().map(text).map(value -> value.applyValue(known -> new TrustedSource(type, known)));
    }
}
