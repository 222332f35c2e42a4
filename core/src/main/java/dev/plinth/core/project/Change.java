package dev.plinth.core.project;

import dev.plinth.v1.Destruction;
import java.util.Locale;
import java.util.Optional;

/**
 * One difference between two versions of a manifest.
 *
 * @param path the field; empty where the whole manifest comes or goes
 * @param detail such as {@code 3 -> 5}; empty where the values are large or may be secret
 * @param destruction the proto's mark that makes it destructive
 */
public record Change(String path, Action action, String detail, Optional<Destruction> destruction) {
    /** What a change does. */
    public enum Action {
        CREATE("+"),
        UPDATE("~"),
        REPLACE("!"),
        DELETE("-");

        private final String sign;

        Action(String sign) {
            this.sign = sign;
        }

        public String sign() {
            return sign;
        }

        public boolean isDestructive() {
            return this == REPLACE || this == DELETE;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
