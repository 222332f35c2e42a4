package dev.plinth.multi.database.module;

import dev.plinth.multi.database.DatabaseSpec;

/** A version without its minor release. RDS numbers releases as the engines themselves do. */
final class Series {
    private Series() {}

    static String of(DatabaseSpec spec) {
        return Servers.onAws(spec).series();
    }
}
