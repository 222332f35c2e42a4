package dev.plinth.digitalocean.common.database;

import dev.plinth.core.manifest.Findings;

/** What every kind says of a managed database. {@code storageGib} is 0 for what its size brings. */
public record DatabaseServer(String engine, String version, String region, String size, int nodes, int storageGib) {
    /** The version as DigitalOcean names it: it picks the minor release itself, and calls MySQL 8.0 just 8. */
    public String series() {
        return switch (engine) {
            case "pg" -> version.replaceFirst("\\..*", "");
            case "mysql" ->
                version.replaceFirst("^([0-9]+\\.[0-9]+)\\..*", "$1").replaceFirst("^8\\.0$", "8");
            default -> version;
        };
    }

    /** The provider takes Redis and Valkey for one engine. */
    public boolean isCache() {
        return engine.equals("redis") || engine.equals("valkey");
    }

    /** {@code path} is that of the field which asks for more than one node. */
    public void checkStandby(String path, Findings findings) {
        if (nodes > 1 && size.endsWith("-1gb") && !engine.equals("mongodb")) {
            findings.error(
                    path,
                    "DigitalOcean offers no standby for a size with 1 GB of memory",
                    "Choose db-s-1vcpu-2gb or a larger one, or do without the standby.");
        }
    }
}
