package dev.plinth.digitalocean.common.network;

import com.google.common.net.InetAddresses;

/** What an address says about a DigitalOcean resource. */
public final class Networks {
    private Networks() {}

    /** Whether it is an address of a VPC, which is all that shows a load balancer to be internal. */
    public static boolean isPrivate(String address) {
        return InetAddresses.isInetAddress(address)
                && InetAddresses.forString(address).isSiteLocalAddress();
    }
}
