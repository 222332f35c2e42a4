package dev.plinth.digitalocean.common.database;

import dev.plinth.digitalocean.common.network.Networks;

/** One rule of a database's firewall. */
public record TrustedSource(String type, String value) {
    public static final String ADDRESS = "ip_addr";
    public static final String KUBERNETES_CLUSTER = "k8s";
    public static final String DROPLET = "droplet";
    public static final String TAG = "tag";
    public static final String APP = "app";

    public static TrustedSource address(String range) {
        return new TrustedSource(ADDRESS, range);
    }

    /** Whether it is an address on the internet, from which only the public host can be reached. */
    public boolean isPublic() {
        return type.equals(ADDRESS) && !Networks.isPrivate(value.replaceFirst("/.*", ""));
    }
}
