package dev.plinth.digitalocean.common.types;

/** The addresses of simulated resources. Each follows from the id, so that an update keeps it. */
final class Addresses {
    private Addresses() {}

    /** In a range that is kept for documentation. */
    static String publicOf(String id) {
        return "203.0.113." + host(id);
    }

    static String privateOf(String id) {
        return "10.116.0." + host(id);
    }

    static String ipv6Of(String id) {
        return "2001:db8::" + host(id);
    }

    private static int host(String id) {
        return 2 + Math.floorMod(id.hashCode(), 250);
    }
}
