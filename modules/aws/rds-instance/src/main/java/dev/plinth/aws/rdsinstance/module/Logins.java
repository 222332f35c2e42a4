package dev.plinth.aws.rdsinstance.module;

import dev.plinth.aws.common.rds.RdsEngine;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The master users, passwords and database names that RDS refuses. No fault quotes a password. */
final class Logins {
    private static final int SHORTEST_PASSWORD = 8;

    record Fault(String message, String hint) {}

    /** The longest of each, and the commonly tried user names that the engine reserves. */
    private record Limits(int user, int password, int database, Set<String> reserved) {
        static Limits of(RdsEngine engine) {
            return switch (engine) {
                case POSTGRES -> new Limits(63, 128, 63, Set.of("admin", "user", "public"));
                case MYSQL, MARIADB -> new Limits(16, 41, 64, Set.of());
                case ORACLE -> new Limits(30, 30, 8, Set.of("sys", "system"));
                case SQLSERVER -> new Limits(128, 128, 0, Set.of());
                case DB2 -> new Limits(16, 255, 8, Set.of());
            };
        }
    }

    private Logins() {}

    static Optional<Fault> userFault(RdsEngine engine, String user) {
        Limits limits = Limits.of(engine);
        if (!isName(user, limits.user())) {
            return fault("username is not one that RDS takes for this engine", nameHint(limits.user()));
        }
        String name = user.toLowerCase(Locale.ROOT);
        boolean isReserved = name.equals("rdsadmin")
                || limits.reserved().contains(name)
                || (engine == RdsEngine.POSTGRES && name.startsWith("pg_"));
        return isReserved
                ? fault("username is reserved by this engine", "Choose another, such as app.")
                : Optional.empty();
    }

    static Optional<Fault> passwordFault(RdsEngine engine, String password) {
        int longest = Limits.of(engine).password();
        if (password.length() < SHORTEST_PASSWORD || password.length() > longest) {
            return fault(
                    "password must have from " + SHORTEST_PASSWORD + " to " + longest + " characters for this engine",
                    "Choose another, or leave it out to have RDS make one.");
        }
        String refused = engine == RdsEngine.ORACLE ? "/@\"&'" : "/@\"";
        return password.chars().allMatch(c -> c > ' ' && c <= '~' && refused.indexOf(c) < 0)
                ? Optional.empty()
                : fault(
                        "password holds a character that RDS refuses",
                        "Use printable ASCII, with no space and none of " + String.join(" ", refused.split("")));
    }

    static Optional<Fault> databaseFault(RdsEngine engine, String database) {
        if (engine == RdsEngine.SQLSERVER) {
            return fault("databaseName must not be set for SQL Server", "Remove it, and create the database in SQL.");
        }
        int longest = Limits.of(engine).database();
        if (!isName(database, longest)) {
            return fault("databaseName is not one that RDS takes for this engine", nameHint(longest));
        }
        String capitals = database.toUpperCase(Locale.ROOT);
        return engine == RdsEngine.ORACLE && !database.equals(capitals)
                ? fault(
                        "databaseName must be in capitals for Oracle, or each run would replace the instance",
                        "Write " + capitals + ".")
                : Optional.empty();
    }

    private static boolean isName(String name, int longest) {
        return name.length() <= longest && name.matches("[A-Za-z][A-Za-z0-9_]*");
    }

    private static String nameHint(int longest) {
        return "Use up to " + longest + " letters, digits and underscores, with a letter first.";
    }

    private static Optional<Fault> fault(String message, String hint) {
        return Optional.of(new Fault(message, hint));
    }
}
