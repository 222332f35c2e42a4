package dev.plinth.multi.database.module;

import dev.plinth.aws.common.rds.RdsServer;
import dev.plinth.digitalocean.common.database.DatabaseFields;
import dev.plinth.digitalocean.common.database.DatabaseServer;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.DatabaseSpec;

/** A spec in each cloud's terms. */
final class Servers {
    static final DatabaseFields DIGITALOCEAN_FIELDS = new DatabaseFields("version", "instanceClass", "size");

    private Servers() {}

    static RdsServer onAws(DatabaseSpec spec) {
        return new RdsServer(spec.getEngine().name(), spec.getVersion(), spec.getInstanceClass(), spec.getSize());
    }

    static DatabaseServer onDigitalOcean(DatabaseSpec spec) {
        return new DatabaseServer(
                spec.getEngine() == DatabaseEngine.postgres ? "pg" : "mysql",
                spec.getVersion(),
                spec.getRegion(),
                spec.getInstanceClass(),
                spec.getHighlyAvailable() ? 2 : 1,
                spec.getSize());
    }
}
