package dev.plinth.digitalocean.common.sdk;

import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.runtime.Inputs;

/** All the sources that may connect to a managed database. With no rule, every source may. */
public final class DatabaseFirewall extends CustomResource {
    public static final String TYPE = "digitalocean:index/databaseFirewall:DatabaseFirewall";

    public DatabaseFirewall(String name, DatabaseFirewallArgs args, CustomResourceOptions options) {
        super(TYPE, name, Inputs.of(args.inputs()), options);
    }
}
