package dev.plinth.multi.database.module;

import static java.util.stream.Collectors.joining;

import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.DatabaseSpec;
import java.util.stream.Stream;

/** A version without its minor release: 16 for PostgreSQL 16.4, and 8.4 for MySQL 8.4.3. */
final class Series {
    private Series() {}

    static String of(DatabaseSpec spec) {
        return of(spec.getEngine(), spec.getVersion());
    }

    static String of(DatabaseEngine engine, String version) {
        return Stream.of(version.split("\\.", -1))
                .limit(engine == DatabaseEngine.postgres ? 1 : 2)
                .collect(joining("."));
    }
}
