package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Leaves;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.v1.Secret;
import dev.plinth.v1.StringOrRef;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a rule may read of a module's input. {@code loaded} is its manifest before the links were followed. */
record RuleInput(KnownManifest loaded, ModuleInput input) {
    /** How {@link Secrets#unread} starts the text of a secret that is kept elsewhere. */
    private static final String UNREAD = "(unread: ";

    KnownManifest known() {
        return new KnownManifest(input.manifest(), this::textOf);
    }

    Subject subjectOf(RegisteredResource resource) {
        return Subject.ofResource(
                known(),
                resource.type(),
                resource.name(),
                readable(resource.inputs()),
                PropertyChanges.holdsSecret(resource.inputs()));
    }

    private Optional<String> textOf(StringOrRef text) {
        Resolved value = text.hasValueFrom() ? input.references().of(text.getValueFrom()) : Resolved.UNKNOWN;
        return value.text()
                .filter(any -> !value.secret())
                .or(() -> loaded.texts().apply(text));
    }

    /** As in a plan and in the sandbox. */
    boolean lacksSecrets() {
        return Values.in(input.manifest().spec(), Manifest.SPEC).stream()
                .anyMatch(found -> found.value() instanceof Secret secret
                        && input.secrets().text(secret).startsWith(UNREAD));
    }

    /** With the secrets in the clear. Any of them may be made from one that was not read, and is then unknown. */
    Map<String, @Nullable Object> readable(Map<String, @Nullable Object> inputs) {
        return Data.mapAt(lacksSecrets() ? withoutSecrets(inputs, false) : PropertyChanges.revealed(inputs));
    }

    private static @Nullable Object withoutSecrets(@Nullable Object data, boolean secret) {
        return Leaves.map(data, leaf -> {
            if (leaf instanceof Plan.Hidden hidden) {
                return withoutSecrets(hidden.value(), true);
            }
            return leaf instanceof String text && (secret || text.contains(UNREAD)) ? Plan.UNKNOWN : leaf;
        });
    }

    Diagnostic scrub(Diagnostic problem) {
        return new Diagnostic(
                problem.severity(),
                problem.code(),
                problem.span(),
                problem.path(),
                input.scrub(problem.message()),
                input.scrub(problem.hint()));
    }
}
