package dev.plinth.core.diagnostic;

import dev.plinth.core.api.Internal;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that the user probably meant. */
public final class Suggestions {
    private Suggestions() {}

    /** A wrong guess misleads, so only a name within two edits is offered: one for short names, three for long. */
    public static Optional<String> nearest(String typed, Collection<String> names) {
        String folded = fold(typed);
        int allowed = folded.length() <= 4 ? 1 : folded.length() <= 16 ? 2 : 3;
        return names.stream()
                .filter(name -> Math.abs(fold(name).length() - folded.length()) <= allowed)
                .filter(name -> edits(folded, fold(name)) <= allowed)
                .min(Comparator.comparingInt(name -> edits(folded, fold(name))));
    }

    /** "Did you mean ...?", or else the choices after {@code lead}, such as "The fields here are". */
    public static String hint(String typed, Collection<String> names, String lead) {
        return nearest(typed, names)
                .map(Suggestions::didYouMean)
                .orElseGet(() -> names.isEmpty() ? "There are none." : lead + ": " + String.join(", ", names) + ".");
    }

    /** The language server makes a quick fix of these words. */
    @Internal
    public static String didYouMean(String name) {
        return "Did you mean '" + name + "'?";
    }

    /** Insertions, deletions, substitutions and swaps of neighbours. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int substitution = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(substitution, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    /** A name without its case, hyphens and underscores. */
    @Internal
    public static String fold(String name) {
        return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
    }
}
