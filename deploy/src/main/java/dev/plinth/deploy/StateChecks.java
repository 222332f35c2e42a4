package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.source.Span;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.deploy.backend.LocalState;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.UnreadableStack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Finds what would make a stack start anew although it exists, or be encrypted with a key that the team lacks. */
record StateChecks(Session session, Backend backend, PulumiStackStore store) {
    /** Lists the stacks, and says what the user must know of the list. */
    boolean canList(Progress progress) {
        Span setting = session.settings().spanOf("state.backend");
        try {
            if (backend.pulumi().backend().isService()) {
                progress.onNote("Organization: " + store.organization() + ".");
            }
            if (store.stacks().isEmpty() && !session.isSandbox()) {
                progress.onNote("That backend holds no stack yet.");
            }
        } catch (Refusal e) {
            if (backend.settings().getBackend().isEmpty()) {
                throw e;
            }
            session.problems()
                    .error(
                            Code.STATE,
                            setting,
                            "state.backend",
                            String.valueOf(e.getMessage()),
                            "Check the address, and your credentials for it.");
            return false;
        }
        if (!store.isComplete()) {
            session.problems()
                    .warning(
                            Code.STATE,
                            setting,
                            "",
                            "a damaged stack keeps Pulumi from listing the backend, so only these manifests' stacks are seen",
                            "Until it is mended, links to other stacks and from them are not found, nor are stacks to prune.");
        }
        return true;
    }

    /** For a command that will create the selected stacks which do not exist. */
    void beforeCreating() {
        List<StackId> missing = missing();
        if (missing.isEmpty()) {
            return;
        }
        elsewhere(missing).forEach(session.problems()::add);
        missing.forEach(this::warnIfLocal);
        warnIfStillNeeded(missing);
        String provider = store.secretsProvider();
        if (provider.equals("passphrase")
                || (provider.isEmpty() && !backend.pulumi().backend().isService())) {
            requirePassphrase(missing.get(0));
        }
    }

    /** For any other command. */
    void beforeReading() {
        elsewhere(missing()).forEach(problem -> session.problems().add(problem.asWarning()));
        missing().forEach(this::warnIfLocal);
    }

    /** A setting that does not hold for a stack must not pass unnoticed. */
    void reportOtherEncryption() {
        String wanted = store.secretsProvider();
        for (StackId stack : wanted.isEmpty() ? List.<StackId>of() : session.deployed()) {
            String actual = session.peek(stack).secretsProvider();
            if (!actual.isEmpty() && !actual.equals(wanted)) {
                session.problems()
                        .warning(
                                Code.STATE,
                                session.settings().spanOf("state.secretsProvider"),
                                "state.secretsProvider",
                                session.label(stack) + " was created with " + Excerpt.quote(actual)
                                        + " as its secrets provider, and keeps it",
                                "Move it with `pulumi stack change-secrets-provider`; docs/reference/state.md has the steps.");
            }
        }
    }

    private List<StackId> missing() {
        return session.selected().stream()
                .filter(stack -> !store.contains(stack))
                .toList();
    }

    private void warnIfLocal(StackId missing) {
        backend.hiddenFolder()
                .filter(folder -> Files.exists(folder.resolve(".pulumi/stacks/" + missing + ".json")))
                .ifPresent(
                        folder -> session.problems()
                                .warning(
                                        Code.STATE,
                                        session.spanOf(missing),
                                        "",
                                        session.label(missing) + " is new to this backend, but has a stack in " + folder
                                                + ", which is not seen from here",
                                        "Go back to the local state, or move the stack with `pulumi stack export` and `import`."));
    }

    /** Plinth destroys no stack that another needs, so its state may have been lost. */
    private void warnIfStillNeeded(List<StackId> missing) {
        for (StackId stack : session.deployed()) {
            session.recordedNeedsOf(stack).stream()
                    .filter(missing::contains)
                    .forEach(
                            needed -> session.problems()
                                    .warning(
                                            Code.STATE,
                                            session.spanOf(needed),
                                            "",
                                            session.label(needed) + " has no state, although " + session.label(stack)
                                                    + " was deployed on it",
                                            "If its resources still exist, restore its state first; docs/reference/state.md has the steps."));
        }
    }

    /** Where the organization is only Pulumi's default, a teammate's may have been another. */
    private List<Diagnostic> elsewhere(List<StackId> missing) {
        if (missing.isEmpty()
                || !backend.pulumi().backend().isService()
                || !backend.settings().getOrganization().isEmpty()) {
            return List.of();
        }
        return store.inOtherOrganizations(missing).entrySet().stream()
                .map(found -> Diagnostic.error(
                        Code.STATE,
                        session.spanOf(found.getKey()),
                        "",
                        session.label(found.getKey()) + " is not in the organization " + store.organization() + ", but "
                                + found.getValue() + " exists",
                        "Say which is meant, with state.organization in plinth.yaml."))
                .toList();
    }

    private void requirePassphrase(StackId fresh) {
        Map<String, String> environment = backend.pulumi().environment();
        String file = environment.getOrDefault(LocalState.PASSPHRASE_FILE, "");
        if (!environment.containsKey(LocalState.PASSPHRASE) && (file.isEmpty() || !Files.isReadable(Path.of(file)))) {
            session.problems()
                    .error(
                            Code.STATE,
                            session.spanOf(fresh),
                            "",
                            "there is no key for the secrets of a new stack"
                                    + (file.isEmpty() ? "" : ": " + file + " cannot be read"),
                            "Set state.secretsProvider in plinth.yaml, or export " + LocalState.PASSPHRASE + " or "
                                    + LocalState.PASSPHRASE_FILE + ".");
            return;
        }
        // Any passphrase will do for a new stack, so a wrong one shows only on a stack that should share it.
        store.stacks().stream()
                .filter(stack -> backend.isLocal()
                        || (session.owns(stack) && stack.stack().equals(fresh.stack())))
                .filter(this::hasPassphrase)
                .findFirst()
                .ifPresent(store::open);
    }

    private boolean hasPassphrase(StackId stack) {
        try {
            return session.peek(stack).secretsProvider().equals("passphrase");
        } catch (UnreadableStack damaged) {
            return false;
        }
    }
}
