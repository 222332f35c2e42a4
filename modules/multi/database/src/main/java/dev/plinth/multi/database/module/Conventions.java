package dev.plinth.multi.database.module;

import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.DatabaseSpec;
import java.util.List;

/** What is the same wherever the provider leaves the choice to us. */
final class Conventions {
    static final String USER = "app";
    static final String DATABASE = "app";

    /** RDS allows 63 characters, of which its own suffix takes 26. */
    private static final int LONGEST_STEM = 36;

    private Conventions() {}

    static int port(DatabaseSpec spec) {
        return spec.getEngine() == DatabaseEngine.postgres ? 5432 : 3306;
    }

    /** The start of a physical name. RDS and Services want a letter first, and RDS no two hyphens in a row. */
    static String stem(String manifestName) {
        String name = manifestName.replaceFirst("^(?=[0-9])", "db-").replaceAll("-+", "-");
        return name.substring(0, Math.min(name.length(), LONGEST_STEM)).replaceFirst("-$", "");
    }

    /** The allowed sources, with each single address as a range of one. */
    static List<String> allowedRanges(DatabaseSpec spec) {
        return spec.getSecurityIpsList().stream()
                .map(source -> source.contains("/") ? source : source + "/32")
                .distinct()
                .toList();
    }
}
