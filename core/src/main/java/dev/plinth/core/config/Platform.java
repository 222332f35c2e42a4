package dev.plinth.core.config;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.project.Graph;
import dev.plinth.core.source.Span;
import dev.plinth.v1.PlatformSettings;
import java.util.Set;

/**
 * The manifests that a Pulumi stack's config stands for. They have taken the same path as any others.
 *
 * @param turnedOff the kinds whose {@code enabled} the stack itself sets to false, as opposed to not mentioning it
 * @param start the position of a problem with the config as a whole
 */
public record Platform(Graph graph, Set<Kind> turnedOff, PlatformSettings settings, GitDetails git, Span start) {
    /** A kind's name in config and in outputs. */
    public static String moduleName(Kind kind) {
        return kind.moduleNames().get(0);
    }
}
