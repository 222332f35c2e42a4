package dev.plinth.digitalocean.common.sdk;

import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.PinnedProvider;

/** The official DigitalOcean plugin. */
public final class Provider extends PinnedProvider {
    public static final String PLUGIN_VERSION = "4.76.0";

    public Provider(String name, ProviderArgs args) {
        super("digitalocean", PLUGIN_VERSION, name, Inputs.of(args.inputs()));
    }
}
