package dev.plinth.core.project;

import dev.plinth.v1.Destruction;
import java.util.Locale;
import java.util.Optional;

/**
 * One difference between two versions of a manifest.
 *
 * @param path the field; empty where the whole manifest comes or goes
 * @param detail such as {@code 3 -> 5}; empty where the values are large or may be secret
 * @param hazard why the guard stops it
 */
public record Change(String path, Action action, String detail, Optional<Hazard> hazard) {
    /**
     * What one of the proto's marks says about a change.
     *
     * @param effect to follow the words "this change"
     * @param instead the safe way to the same end, as a sentence
     */
    public record Hazard(String effect, String instead) {
        static Hazard of(Destruction mark) {
            return new Hazard("deletes " + mark.getWhat(), mark.getInstead());
        }
    }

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
