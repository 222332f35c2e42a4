package dev.plinth.core.load;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.library.Library;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.core.policy.PolicyReader;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.Lock;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All that a project has beside its manifests.
 *
 * @param kinds with its blueprints
 * @param readable false where a blueprint is lost, so that manifests and environments would only draw false errors
 */
public record OpenProject(
        Project project,
        Kinds kinds,
        boolean knowsEveryKind,
        Library library,
        Lock lock,
        boolean readable,
        Optional<String> stack) {
    public OpenProject(
            Project project, Kinds kinds, boolean knowsEveryKind, Library library, Lock lock, boolean readable) {
        this(project, kinds, knowsEveryKind, library, lock, readable, Optional.empty());
    }

    /** For a program that Pulumi has started on this stack. */
    OpenProject inStack(String name) {
        return new OpenProject(project, kinds, knowsEveryKind, library, lock, readable, Optional.of(name));
    }

    /** Its rules, checked. {@code manifests} is as {@link Policies} takes it. */
    public Policies policies(
            Environments environments, Supplier<Optional<List<KnownManifest>>> manifests, Diagnostics problems) {
        if (library.policies().isEmpty()) {
            return Policies.NONE;
        }
        int errors = problems.errorCount();
        List<PolicyRule> rules = new PolicyReader(kinds, knowsEveryKind, environments.names(), problems)
                .read(library.policies()).stream()
                        .map(rule -> stack.filter(name -> !environments.exists(name))
                                .map(rule::inStack)
                                .orElse(rule))
                        .toList();
        return new Policies(
                rules,
                problems.errorCount() == errors,
                kinds,
                env -> environments
                        .scope(environments.named(env).orElseGet(() -> Environment.empty(env)))
                        .values(),
                manifests);
    }
}
