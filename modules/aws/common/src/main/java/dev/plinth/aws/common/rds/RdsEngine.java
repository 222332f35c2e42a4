package dev.plinth.aws.common.rds;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** What RDS does differently for each family of engines. */
public enum RdsEngine {
    POSTGRES("postgres", 1, 5432, "postgres", 400),
    MYSQL("mysql", 2, 3306, "mysql", 400),
    MARIADB("mysql", 2, 3306, "mysql", 400),
    ORACLE("oracle", 1, 1521, "ORCL", 200),
    SQLSERVER("sqlserver", 2, 1433, "master", Integer.MAX_VALUE),
    DB2("db2", 2, 50000, "", 400);

    private final String scheme;
    private final int numbersInSeries;
    private final int port;
    private final String ownDatabase;
    private final int stripedSize;

    RdsEngine(String scheme, int numbersInSeries, int port, String ownDatabase, int stripedSize) {
        this.scheme = scheme;
        this.numbersInSeries = numbersInSeries;
        this.port = port;
        this.ownDatabase = ownDatabase;
        this.stripedSize = stripedSize;
    }

    /** By a name such as {@code sqlserver-se}. The kinds refuse any that it does not know, but a stored spec has passed no rule. */
    public static RdsEngine of(String engine) {
        return Stream.of(values())
                .filter(family -> family.name().equalsIgnoreCase(engine.replaceFirst("-.*", "")))
                .findFirst()
                .orElse(MYSQL);
    }

    /** The start of its URLs. */
    public String scheme() {
        return scheme;
    }

    /** A version without its minor release: 16 for PostgreSQL 16.4, and 8.4 for MySQL 8.4.3. */
    public String series(String version) {
        return Stream.of(version.split("\\.", -1)).limit(numbersInSeries).collect(joining("."));
    }

    public int port() {
        return port;
    }

    /** What an instance has that was created with no database. */
    String ownDatabase() {
        return ownDatabase;
    }

    /** From this many GB on, RDS stripes gp3 storage, which raises its least IOPS and MiB/s. */
    int stripedSize() {
        return stripedSize;
    }
}
