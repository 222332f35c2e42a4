package dev.plinth.runtime;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.DeferredField;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.sdk.UnknownInputs;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what a module makes of the values of its spec that are not known yet, by planning it with two sets of stand-ins. */
@Internal
public final class StandIns {
    private final ModuleInput input;
    private final List<DeferredField> unknown;
    private final Diagnostics failures = new Diagnostics();
    private final Optional<UnknownInputs.Pair> plans;

    public StandIns(ModuleInput input) {
        this.input = input;
        this.unknown = input.manifest().computed().deferred().stream()
                .map(DeferredValue::field)
                .filter(field -> input.secrets().behind(field.standInText()).isEmpty())
                .toList();
        this.plans = seenByModule().isEmpty()
                ? Optional.empty()
                : plan(input.manifest())
                        .flatMap(one -> plan(Completion.withOtherStandIns(input.manifest()))
                                .map(other -> new UnknownInputs.Pair(one, other)));
    }

    public UnknownInputs inputs() {
        return new UnknownInputs(!unknown.isEmpty(), plans.stream().toList());
    }

    /** Whether the module cannot work with a stand-in, so that its failure says nothing about the input. */
    public boolean failModule() {
        return failures.hasErrors();
    }

    /** Warns where unknown values decide more than the values of inputs. */
    public void warn(Diagnostics problems) {
        boolean otherResources = plans.filter(pair -> !namesIn(pair.one()).equals(namesIn(pair.other())))
                .isPresent();
        if (otherResources || failModule()) {
            DeferredField first = seenByModule().get(0);
            String fields = seenByModule().stream()
                    .map(field -> field.path().toString())
                    .collect(joining(" or "));
            problems.warning(
                    Code.UNSEEN_CHANGE,
                    first.node().span(),
                    first.path().toString(),
                    otherResources
                            ? "which resources " + input.manifest().id() + " has depends on " + fields
                                    + ", which is not known yet"
                            : input.manifest().id() + " cannot be planned while " + fields + " is not known: "
                                    + failures.sorted().get(0).message(),
                    "To see all of it, first deploy what it reads, with --only.");
        }
    }

    private List<DeferredField> seenByModule() {
        return unknown.stream().filter(field -> !field.takesUnknown()).toList();
    }

    private Optional<Plan> plan(Manifest manifest) {
        ModuleInput varied = new ModuleInput(manifest, input.secrets(), input.references(), input.prefix());
        return Planner.plan(varied, UnknownInputs.NONE, program -> program.runAlone(varied), failures);
    }

    private static Set<String> namesIn(Plan plan) {
        return plan.resources().stream()
                .map(resource -> resource.type() + "::" + resource.name())
                .collect(toSet());
    }
}
