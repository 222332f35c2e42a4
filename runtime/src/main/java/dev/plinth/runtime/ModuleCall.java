package dev.plinth.runtime;

import static java.util.stream.Collectors.joining;

import com.google.protobuf.Message;
import com.pulumi.Context;
import com.pulumi.exceptions.RunException;
import com.pulumi.resources.Resource;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.runtime.sdk.PlainProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call of a kind's module from another program. The generated class of each kind adds a setter for each field.
 *
 * @param <C> that class
 * @param <O> the kind's {@code Outputs}
 */
public abstract class ModuleCall<C extends ModuleCall<C, O>, O> {
    private final KindModule kind;
    private final String role;
    private final List<Consumer<CallInput>> steps = new ArrayList<>();
    private final List<Resource> after = new ArrayList<>();
    private @Nullable Resource parent;

    /** {@code role} starts the logical name of each resource, so it is stored in state. */
    protected ModuleCall(KindModule kind, String role) {
        this.kind = kind;
        this.role = role;
    }

    /** Its {@code metadata.name}. By default that is the role, after the calling manifest's name and a hyphen. */
    public final C named(String name) {
        return step(input -> input.put(Manifest.NAME, name));
    }

    /** Its {@code metadata.labels}, in place of the calling manifest's. */
    public final C labelled(Map<String, String> labels) {
        return step(input -> input.put(Manifest.METADATA.key("labels"), labels));
    }

    /** Its {@code metadata.protect}, in place of the calling manifest's. */
    public final C protect(boolean protect) {
        return step(input -> input.put(Manifest.METADATA.key("protect"), protect));
    }

    /** In place of the calling manifest's. */
    public final C providerConfig(Message config) {
        return step(input -> input.configure(config));
    }

    /** Sets a value at any depth of the spec, by a path such as {@code pools[0].size}. It may be an {@code Output}. */
    public final C with(String path, @Nullable Object value) {
        return step(input -> input.put(FieldPath.parse("spec." + path), value));
    }

    /** Its resources wait for these. */
    public final C after(Resource... resources) {
        after.addAll(List.of(resources));
        return self();
    }

    /** The parent of its resources, in place of the calling module's. */
    public final C parent(Resource resource) {
        parent = resource;
        return self();
    }

    /** From another kind's module. A refusal is shown at the calling manifest. */
    public final O deploy(ModuleContext caller) {
        return run(caller.program(), Optional.of(caller), caller.program()::claim);
    }

    /** From a plain Pulumi program. A refusal ends it with one message. */
    public final O deploy(Context pulumi) {
        PlainProgram plain = PlainProgram.current();
        Program.Mode mode = plain.hasEngine() ? Program.Mode.of(plain.settings()) : Program.Mode.PLAN;
        try {
            return run(new Program(pulumi, mode, plain.settings().environment()), Optional.empty(), plain::claim);
        } catch (ModuleException refusal) {
            throw new RunException(refusal.getMessage() + "\n" + refusal.hint());
        }
    }

    /** Runs the module, and marks its secret outputs. */
    protected abstract O create(ModuleContext context, ModuleInput input);

    /** Sets each field that this message has. */
    protected final C spread(Message part) {
        return step(input -> input.spread(part));
    }

    protected final C field(String name, Object value) {
        return step(input -> input.put(Manifest.SPEC.key(name), value));
    }

    protected final C entry(String map, Object key, Object value) {
        return step(input -> input.put(Manifest.SPEC.key(map).key(key.toString()), value));
    }

    protected final C item(String list, Object value) {
        return step(input -> input.append(Manifest.SPEC.key(list), value));
    }

    private O run(Program program, Optional<ModuleContext> caller, Predicate<String> claim) {
        String call = "the call " + Excerpt.quote(role) + " of " + kind.name();
        String prefix = caller.map(context -> context.input().prefix()).orElse("") + role + "-";
        if (!role.matches("[a-z][a-z0-9-]*") || !claim.test(prefix)) {
            throw new ModuleException(
                    "kind",
                    call + " needs a role of its own, in lower-case letters, digits and hyphens",
                    "This is a fault in the calling program: the role starts each logical name.");
        }
        CallInput given = new CallInput(kind, role, caller.map(ModuleContext::input));
        steps.forEach(step -> step.accept(given));
        Diagnostics problems = new Diagnostics();
        ModuleInput input = given.check(program, prefix, problems);
        List<Diagnostic> errors =
                problems.sorted().stream().filter(Diagnostic::isError).toList();
        if (!errors.isEmpty()) {
            throw new ModuleException(
                    given.originOf(errors.get(0).path()),
                    call + " is refused: "
                            + errors.stream()
                                    .map(error -> describe(error, input))
                                    .collect(joining("; ")),
                    input.scrub(errors.get(0).hint()));
        }
        problems.sorted().stream()
                // Inherited metadata has its effect on the caller's other resources.
                .filter(warning -> caller.isEmpty() || !warning.path().startsWith("metadata"))
                .forEach(warning -> program.pulumi().log().warn("In " + call + ", " + describe(warning, input) + "."));

        ModuleContext context = ModuleContext.ofCall(
                program,
                input,
                parent != null ? parent : caller.map(ModuleContext::parent).orElse(null),
                Stream.concat(caller.stream().flatMap(above -> above.waitFor().stream()), after.stream())
                        .toList());
        try {
            return create(context, input);
        } catch (RuntimeException failure) {
            Diagnostic said = ModuleException.explain(failure, input);
            throw new ModuleException(
                    given.originOf(said.path()), "in " + call + ", " + said.message(), said.hint(), failure);
        }
    }

    private static String describe(Diagnostic problem, ModuleInput input) {
        return input.scrub(problem.message()) + " (" + problem.path() + ")";
    }

    private C step(Consumer<CallInput> step) {
        steps.add(step);
        return self();
    }

    @SuppressWarnings("unchecked") // The generated class names itself.
    private C self() {
        return (C) this;
    }
}
