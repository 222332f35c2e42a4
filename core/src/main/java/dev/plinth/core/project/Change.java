package dev.plinth.core.project;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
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
     * What one of the proto's marks, or the kind's change checks, say about a change.
     *
     * @param effect to follow the words "this change"
     * @param instead the safe way to the same end, as a sentence
     * @param refused whether the service refuses the change, so that no permission can make it work
     * @param unlessPreviewed whether a preview that removes nothing clears it
     */
    public record Hazard(String effect, String instead, boolean refused, boolean unlessPreviewed) {
        public Hazard(String effect, String instead) {
            this(effect, instead, false);
        }

        public Hazard(String effect, String instead, boolean refused) {
            this(effect, instead, refused, false);
        }

        static Hazard of(Destruction mark) {
            return new Hazard(
                    mark.getEffect().isEmpty() ? "deletes " + mark.getWhat() : mark.getEffect(),
                    mark.getInstead(),
                    false,
                    mark.getUnlessPreviewed());
        }
    }

    /** What a change does. */
    public enum Action {
        CREATE("+"),
        UPDATE("~"),
        REPLACE("!"),
        DELETE("-"),
        IMPORT("<"),
        MOVE(">");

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

    /** The guard's error, if it has a hazard. The further hint says how to go ahead, so a refused change lacks it. */
    public Optional<Diagnostic> explain(Manifest manifest, String furtherHint) {
        // A removed item's index is that of the old list.
        String place = action == Action.DELETE ? path.replaceFirst("\\[[0-9]+]$", "") : path;
        return hazard.map(known -> Diagnostic.error(
                Code.DESTRUCTIVE_CHANGE,
                manifest.spanOf(FieldPath.parse(place)),
                path,
                "this change to " + path + (detail.isEmpty() ? "" : " (" + detail + ")") + " " + known.effect(),
                known.refused() ? known.instead() : known.instead() + furtherHint));
    }
}
