package dev.plinth.kubernetes.common.pods;

import static java.util.stream.Collectors.toSet;

import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.kubernetes.common.LoadBalancers;
import dev.plinth.kubernetes.common.PodSetup;
import dev.plinth.kubernetes.common.Serving;
import dev.plinth.kubernetes.common.VolumeMount;
import dev.plinth.kubernetes.common.ingress.IngressChanges;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Judges what a change does to a workload's pods. Each side gives its workload from the name of its manifest. */
public record PodChanges(Function<String, Workload> before, Function<String, Workload> after, Verdicts verdicts) {
    /** A part of a claim, and where a container sees it. */
    private record ClaimMount(String claim, String subPath, String mountPath) {
        boolean isKnown() {
            return !mountPath.isEmpty() && !UnknownText.isIn(claim + subPath + mountPath);
        }

        /** The mount that shows at a path inside this one what is there already. */
        ClaimMount partAt(String place) {
            return new ClaimMount(claim, PodVolumes.plain("./" + subPath + place.substring(mountPath.length())), place);
        }

        @Override
        public String toString() {
            return "the claim " + claim + (subPath.isEmpty() ? "" : "/" + subPath) + " at " + mountPath;
        }
    }

    /** For pods that keep running. Includes {@link #guardClaims}. */
    public void guardServing(Serving old, Serving now) {
        LoadBalancers.guard(old, now, verdicts);
        IngressChanges.allowSameGateway(
                before.apply("").placement(),
                old.getIngress(),
                after.apply("").placement(),
                now.getIngress(),
                verdicts);
        guardClaims();
    }

    /** Stops a change after which a container no longer finds its data where it wrote it. */
    public void guardClaims() {
        Workload old = before.apply("");
        Workload now = after.apply("");
        for (Member member : now.members()) {
            for (Member earlier : old.members()) {
                if (earlier.role() == member.role()
                        && (member.role() == Member.Role.MAIN || earlier.name().equals(member.name()))) {
                    guardMoved(old, earlier, now, member);
                    guardHidden(old, earlier, now, member);
                }
            }
        }
    }

    private void guardMoved(Workload old, Member earlier, Workload now, Member member) {
        List<ClaimMount> kept = claims(now, member, false);
        if (!kept.stream().allMatch(ClaimMount::isKnown)) {
            return;
        }
        claims(old, earlier, true).stream()
                .filter(mount -> mount.isKnown() && !kept.contains(mount))
                // The loss of a template has a mark of its own.
                .filter(mount -> !old.claimTemplates().contains(mount.claim())
                        || now.claimTemplates().contains(mount.claim()))
                .forEach(mount -> verdicts.lose(
                        member.path() + ".volumeMounts",
                        mount.toString(),
                        "takes the data from where the program keeps it, so it may start on an empty folder",
                        "Keep this mount, and add a second one. If the program has moved with it, nothing is lost."));
    }

    /** A new mount inside a claim's folder covers what the claim has there. */
    private void guardHidden(Workload old, Member earlier, Workload now, Member member) {
        PodVolumes volumes = new PodVolumes(now);
        List<ClaimMount> kept = claims(now, member, false);
        List<ClaimMount> written = claims(old, earlier, true).stream()
                .filter(claim -> claim.isKnown() && kept.contains(claim))
                .toList();
        List<String> places = earlier.mounts().stream().map(PodVolumes::placeOf).toList();
        for (VolumeMount mount : member.mounts()) {
            String place = PodVolumes.placeOf(mount);
            VolumeMount source = volumes.sourceOf(mount);
            boolean isOneFile = (source.hasConfigMap() || source.hasSecret())
                    && !PodVolumes.plain(mount.getSubPath()).isEmpty();
            if (places.contains(place) || isOneFile) {
                continue;
            }
            String around = places.stream()
                    .filter(outer -> place.startsWith(outer + "/"))
                    .max(Comparator.comparingInt(String::length))
                    .orElse("");
            written.stream()
                    .filter(claim -> claim.mountPath().equals(around))
                    .filter(claim -> !volumes.claimOf(mount)
                            .map(name -> at(name, mount))
                            .equals(Optional.of(claim.partAt(place))))
                    .forEach(claim -> verdicts.lose(
                            member.path() + ".volumeMounts",
                            UnknownText.mask(claim.partAt(place).toString()),
                            "hides that part of the claim behind a new mount",
                            "Mount it outside " + around
                                    + ". If the claim has nothing at that path, nothing is lost."));
        }
    }

    /** Adds the note to a diff if the pods would differ, or if {@code anyway}. A deployment has its preview for that. */
    public void noteNewPods(String note, boolean anyway) {
        verdicts.manifests()
                .filter(both -> anyway
                        || (!followsAnother(both)
                                && !pods(before, both.before()).equals(pods(after, both.after()))))
                .ifPresent(any -> verdicts.show("spec", note));
    }

    /** Whether a reference names another manifest now. That may be the same one, renamed, with the same outputs. */
    private static boolean followsAnother(Verdicts.Versions both) {
        Set<String> old = targets(both.before());
        Set<String> now = targets(both.after());
        return !old.containsAll(now) && !now.containsAll(old);
    }

    private static Set<String> targets(Manifest manifest) {
        return manifest.links().stream()
                .filter(Link::readsOutput)
                .map(link -> link.target().getKind() + "/" + link.target().getName())
                .collect(toSet());
    }

    private static List<ClaimMount> claims(Workload workload, Member member, boolean onlyWritable) {
        PodVolumes volumes = new PodVolumes(workload);
        return member.mounts().stream()
                .filter(mount -> !onlyWritable
                        || !(mount.getReadOnly()
                                || volumes.sourceOf(mount).getPvc().getReadOnly()))
                .flatMap(mount -> volumes.claimOf(mount).map(claim -> at(claim, mount)).stream())
                .toList();
    }

    private static ClaimMount at(String claim, VolumeMount mount) {
        return new ClaimMount(claim, PodVolumes.plain(mount.getSubPath()), PodVolumes.placeOf(mount));
    }

    /** All of a manifest that goes into its pods, to be compared. */
    private static List<?> pods(Function<String, Workload> side, Manifest manifest) {
        Workload workload = side.apply(manifest.name());
        PodSetup setup = workload.setup();
        return List.of(
                workload.name(),
                workload.members(),
                workload.podLabels(manifest.labels(), Map.of()),
                setup.getPod(),
                setup.getServiceAccount(),
                workload.main().getImage().getPullSecretName(),
                workload.main().getImage().hasDockerConfigJson(),
                // Validation reports a file that cannot be read.
                ConfigContents.read(setup, manifest, (path, message, hint) -> {}));
    }
}
