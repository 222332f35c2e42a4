package dev.plinth.digitalocean.databasecluster.module;

import com.google.common.base.Throwables;
import com.pulumi.core.Output;
import com.pulumi.core.TypeShape;
import com.pulumi.core.annotations.Import;
import com.pulumi.deployment.Deployment;
import com.pulumi.deployment.InvokeOptions;
import com.pulumi.resources.InvokeArgs;
import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.runtime.ModuleException;

/** Asks DigitalOcean for a VPC's addresses, since a database's firewall has no rule for a VPC as such. */
final class VpcRange {
    static final String FUNCTION = "digitalocean:index/getVpc:getVpc";

    private static final class Arguments extends InvokeArgs {
        @SuppressWarnings("unused") // The SDK reads it by reflection.
        @Import(name = "id")
        private final String id;

        Arguments(String id) {
            this.id = id;
        }
    }

    private VpcRange() {}

    /** It waits for the provider's id, which a plan never has, so there the range is unknown and nothing is asked. */
    static Output<String> of(Output<String> vpc, Provider provider) {
        InvokeOptions options = new InvokeOptions(null, provider, provider.pluginVersion());
        return Output.tuple(vpc, provider.id())
                .apply(known -> Output.of(Deployment.getInstance()
                        .invokeAsync(
                                FUNCTION, TypeShape.map(String.class, Object.class), new Arguments(known.t1), options)
                        .handle((found, failure) -> {
                            // The engine does not report a failed look-up, so the module must.
                            if (failure != null) {
                                throw new ModuleException(
                                        "spec.vpc",
                                        "the firewall cannot be set, because the VPC's range cannot be read: "
                                                + Throwables.getRootCause(failure)
                                                        .getMessage(),
                                        "Give the token the scope vpc:read, or list trustedSources, and deploy again.");
                            }
                            return Data.textAt(found, "ipRange");
                        })));
    }
}
