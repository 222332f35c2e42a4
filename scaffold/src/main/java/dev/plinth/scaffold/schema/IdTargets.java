package dev.plinth.scaffold.schema;

import dev.plinth.core.schema.Names;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.generator.bindings.SchemaProperty;
import dev.plinth.generator.bindings.SchemaType;
import dev.plinth.generator.bindings.SchemaType.Sort;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells which inputs hold another resource's id, and of which kind that is most likely. {@code kinds} are by token. */
record IdTargets(String resource, Map<String, String> kinds) {
    private static final Pattern ID = Pattern.compile("(.+?)(?:Id|ID|Uuid)s?");

    static boolean isId(SchemaProperty input) {
        SchemaType one =
                input.type().sort() == Sort.LIST ? input.type().element().orElseThrow() : input.type();
        return ID.matcher(input.name()).matches()
                && (one.sort() == Sort.TEXT || one.sort() == Sort.WHOLE)
                && one.choices().isEmpty()
                && !input.isSecret();
    }

    /** For {@code clusterId} of a {@code DatabaseUser}: a {@code DatabaseCluster}, or else a {@code Cluster}. Nothing if in doubt. */
    Optional<String> kindOf(SchemaProperty input) {
        String thing = ID.matcher(input.name()).replaceFirst("$1");
        // A first word may only say what it is for, as in backupNetworkId.
        return named(thing).or(() -> named(thing.replaceFirst("^(backup|source|target|destination|parent|peer)", "")));
    }

    private Optional<String> named(String thing) {
        List<String> words = List.of(Names.kebab(PulumiSchema.nameOf(resource)).split("-", -1));
        for (int shared = words.size(); shared >= 0; shared--) {
            String wanted = Names.fold(String.join("", words.subList(0, shared)) + thing);
            List<String> named = kinds.keySet().stream()
                    .filter(token -> !token.equals(resource)
                            && Names.fold(PulumiSchema.nameOf(token)).equals(wanted))
                    .toList();
            List<String> near = named.stream()
                    .filter(token -> PulumiSchema.moduleOf(token).equals(PulumiSchema.moduleOf(resource)))
                    .toList();
            List<String> best = near.isEmpty() ? named : near;
            if (!best.isEmpty()) {
                return Optional.ofNullable(kinds.get(best.get(0))).filter(any -> best.size() == 1);
            }
        }
        return Optional.empty();
    }
}
