package dev.plinth.core.manifest;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.schema.FieldPath;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What {@code metadata.movedFrom} says. {@code project} is absent for the manifest's own. */
@Internal
public record FormerName(Optional<String> project, String name) {
    public static final FieldPath PATH = Manifest.METADATA.key("movedFrom");

    public static Optional<FormerName> of(Manifest manifest) {
        String written = manifest.metadata().getMovedFrom();
        int slash = written.indexOf('/');
        return written.isEmpty()
                ? Optional.empty()
                : Optional.of(new FormerName(
                        slash < 0 ? Optional.empty() : Optional.of(written.substring(0, slash)),
                        written.substring(slash + 1)));
    }

    public String projectOr(String own) {
        return project.orElse(own);
    }

    /** Reports each move that two manifests would contend for. */
    public static void check(List<Manifest> manifests, String project, Diagnostics problems) {
        List<Manifest> moved =
                manifests.stream().filter(manifest -> of(manifest).isPresent()).toList();
        Map<List<String>, Manifest> claims = new HashMap<>();
        if (!moved.isEmpty()) {
            manifests.forEach(manifest -> claims.put(stackOf(manifest, project, manifest.name()), manifest));
        }
        for (Manifest manifest : moved) {
            FormerName former = of(manifest).orElseThrow();
            Manifest rival = claims.putIfAbsent(stackOf(manifest, former.projectOr(project), former.name), manifest);
            if (rival != null) {
                problems.error(
                        Code.MOVE,
                        manifest.spanOf(PATH),
                        PATH.toString(),
                        rival.equals(manifest)
                                ? "this is the manifest's own name"
                                        + (former.name.equals(manifest.name()) ? "" : ", apart from case")
                                : "the stack of that name also belongs to " + rival.id() + ", at "
                                        + rival.spanOf(Manifest.NAME),
                        "A stack has one manifest. Once a move is deployed in every environment, remove movedFrom.");
            }
        }
        moved.forEach(manifest -> checkLinksTo(manifest, manifests, project, problems));
    }

    /** Such a link would read the stack until it has moved, and then nothing. */
    private static void checkLinksTo(Manifest moved, List<Manifest> manifests, String project, Diagnostics problems) {
        FormerName former = of(moved).orElseThrow();
        if (!former.projectOr(project).equals(project)
                || manifests.stream().anyMatch(other -> other.name().equals(former.name))) {
            return;
        }
        for (Manifest owner : manifests) {
            owner.links().stream()
                    .filter(link -> link.target().getName().equals(former.name)
                            && link.env(owner).equals(moved.env())
                            && (link.target().getKind().isEmpty()
                                    || KindNames.fits(link.target().getKind(), moved.kind())))
                    .forEach(link -> problems.add(link.error(
                            owner,
                            link.describe() + " was renamed, at " + moved.spanOf(PATH),
                            "Write '" + moved.name() + "'.")));
        }
    }

    /** A backend in files may not tell case apart. */
    private static List<String> stackOf(Manifest manifest, String project, String name) {
        return List.of(project, manifest.kind().name(), name.toLowerCase(Locale.ROOT), manifest.env());
    }
}
