package dev.plinth.deploy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.Identity;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Keeps each resource to one stack of the backend, since either of two could delete it from under the other. */
record Holders(Session session) {
    /** A resource of a stack, and the account or cluster that it is in, where that is known. */
    private record Held(StackId stack, StoredResource resource, Identity identity, Optional<TargetId> target) {
        boolean hasNameOf(Held other) {
            return !stack.equals(other.stack)
                    && identity.sort().equals(other.identity.sort())
                    && identity.name().equals(other.identity.name());
        }

        /** For two of one name. Nothing where it cannot be told. */
        Optional<Boolean> isSameAs(Held other) {
            if (!identity.perTarget()) {
                return Optional.of(true);
            }
            return !identity.proof().isEmpty() && !other.identity.proof().isEmpty()
                    ? Optional.of(identity.proof().equals(other.identity.proof()))
                    : target.flatMap(own -> other.target.map(own::isSameAs));
        }
    }

    /** What these previews would adopt, create or delete although another stack holds it, or would adopt it too. */
    List<Diagnostic> ofUpdates(List<StackId> stacks) {
        Map<Held, Change.Action> claims = new LinkedHashMap<>();
        stacks.forEach(stack -> claims.putAll(claimsOf(stack)));
        List<Held> others = new ArrayList<>(heldBy(session.stacks().stacks(), claims.keySet()));
        List<Diagnostic> found = new ArrayList<>();
        Set<StackId> refused = new HashSet<>();
        claims.forEach((claim, action) -> {
            for (Held other : others) {
                Optional<Boolean> same = claim.hasNameOf(other) ? claim.isSameAs(other) : Optional.of(false);
                if (same.orElse(false) && refused.add(claim.stack)) {
                    found.add(refusal(claim, action, other));
                } else if (same.isEmpty() && action == Change.Action.IMPORT) {
                    found.add(doubt(claim, other));
                }
            }
            if (action == Change.Action.IMPORT) {
                others.add(claim);
            }
        });
        return found;
    }

    /** What these stacks would delete although one that stays holds it too. */
    List<Diagnostic> ofRemovals(List<StackId> doomed) {
        List<Held> claims =
                doomed.stream().flatMap(stack -> heldIn(session.peek(stack))).toList();
        List<Held> others = heldBy(Sets.difference(session.stacks().stacks(), Set.copyOf(doomed)), claims);
        Set<StackId> refused = new HashSet<>();
        return claims.stream()
                .flatMap(claim -> others.stream()
                        .filter(other -> claim.hasNameOf(other)
                                && claim.isSameAs(other).orElse(false)
                                && refused.add(claim.stack))
                        .map(other -> refusal(claim, Change.Action.DELETE, other)))
                .toList();
    }

    private Map<Held, Change.Action> claimsOf(StackId stack) {
        Outcome preview = requireNonNull(session.previews().get(stack));
        Map<Held, Change.Action> claims = new LinkedHashMap<>();
        for (Step step : preview.steps()) {
            if (step.action() == Change.Action.IMPORT
                    || step.action() == Change.Action.CREATE
                    || step.action() == Change.Action.REPLACE) {
                Stream.concat(
                                preview.additions().stream(),
                                preview.registered().stream().map(Holders::planned))
                        .filter(step::isOf)
                        .findFirst()
                        .flatMap(resource -> held(stack, resource, preview.targets()))
                        .ifPresent(claim -> claims.put(
                                claim, step.action() == Change.Action.IMPORT ? step.action() : Change.Action.CREATE));
            }
            if (step.isDestructive()) {
                heldIn(session.peek(stack))
                        .filter(held -> step.isOf(held.resource))
                        .forEach(claim -> claims.put(claim, Change.Action.DELETE));
            }
        }
        return claims;
    }

    private static StoredResource planned(RegisteredResource wanted) {
        return new StoredResource(Json.object(
                "urn", "::::::" + wanted.name(), "type", wanted.type(), "custom", true, "inputs", wanted.inputs()));
    }

    /** A stack that cannot be read is passed over, since the commands that are about it report it. */
    private List<Held> heldBy(Set<StackId> stacks, Collection<Held> claims) {
        Collection<Held> held = new ConcurrentLinkedQueue<>();
        session.walk().checkEach(claims.isEmpty() ? List.of() : List.copyOf(stacks), stack -> {
            try {
                if (claims.stream()
                        .anyMatch(claim -> !claim.stack.equals(stack)
                                && session.stacks().mayMention(stack, claim.identity.name()))) {
                    heldIn(session.peek(stack)).forEach(held::add);
                }
            } catch (Refusal unreadable) {
                session.say(stack, "cannot be read, so what it holds is not known");
            }
        });
        return held.stream()
                .sorted(Comparator.comparing(one -> one.stack.toString()))
                .toList();
    }

    private Stream<Held> heldIn(StackState state) {
        Map<String, TargetId> targets = state.targets().recorded();
        return state.deployed().stream().flatMap(resource -> held(state.id(), resource, targets).stream());
    }

    /** What outlives its stack is nobody's to delete. */
    private Optional<Held> held(StackId stack, StoredResource resource, Map<String, TargetId> targets) {
        String provider =
                WireFormat.urnOf(Data.textAt(resource.data(), "provider")).replaceFirst(".*::", "");
        return Optional.of(resource)
                .filter(any -> resource.isReal() && !resource.outlivesStack())
                .flatMap(session.engine().providers()::identityOf)
                .filter(identity -> !identity.name().contains(Plan.UNKNOWN))
                .map(identity -> new Held(
                        stack,
                        resource,
                        identity,
                        Optional.ofNullable(targets.get(provider.isEmpty() ? resource.pulumiPackage() : provider))));
    }

    private Diagnostic refusal(Held claim, Change.Action action, Held other) {
        String verb = action == Change.Action.IMPORT ? "adopt" : action.toString();
        String hint;
        if (action == Change.Action.DELETE) {
            hint = "Let one of the two go, and leave the resource: plinth forget --only " + claim.stack.label();
        } else if (other.stack.label().startsWith(claim.stack.label().replaceFirst("/.*", "/"))
                && other.stack.stack().equals(claim.stack.stack())
                && session.manifest(other.stack).isEmpty()
                && !session.stacks().contains(claim.stack)) {
            hint = "If this manifest was that stack's, write metadata.movedFrom: "
                    + other.stack
                            .pulumiProject()
                            .replaceFirst("\\.\\w+\\.", "/")
                            .replaceFirst("^" + session.projectName() + "/", "");
        } else {
            hint =
                    "Give it another name, or first take it out of that stack without deleting it; docs/reference/adopting.md has the steps.";
        }
        return Diagnostic.error(
                Code.TWO_OWNERS,
                session.spanOf(claim.stack),
                "",
                session.label(claim.stack) + " would " + verb + " " + claim.identity + ", which belongs to the stack "
                        + other.stack,
                hint);
    }

    private Diagnostic doubt(Held claim, Held other) {
        return Diagnostic.warning(
                Code.TWO_OWNERS,
                session.spanOf(claim.stack),
                "",
                "the stack " + other.stack + " also has " + claim.identity
                        + ", and does not show in which account or cluster",
                "If it is the same, first take it out of that stack; docs/reference/adopting.md has the steps.");
    }
}
