package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.runtime.Inputs;

/** A private network. */
public final class Vpc extends CustomResource {
    public static final String TYPE = "digitalocean:index/vpc:Vpc";

    @Export(name = "ipRange", refs = String.class, tree = "[0]")
    private Output<String> ipRange;

    @Export(name = "vpcUrn", refs = String.class, tree = "[0]")
    private Output<String> vpcUrn;

    public Vpc(String name, VpcArgs args, CustomResourceOptions options) {
        super(TYPE, name, Inputs.of(args.inputs()), options);
    }

    public Output<String> ipRange() {
        return ipRange;
    }

    public Output<String> vpcUrn() {
        return vpcUrn;
    }
}
