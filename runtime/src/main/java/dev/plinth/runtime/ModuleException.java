package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.web.WebException;
import dev.plinth.runtime.provider.WrongTarget;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A refusal that only running the module could find. The user sees it at the field's position. */
public final class ModuleException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String path;
    private final String hint;

    /** The path is written as in diagnostics, such as {@code spec.targetCluster}. */
    public ModuleException(String path, String message, String hint) {
        this(path, message, hint, null);
    }

    public ModuleException(String path, String message, String hint, @Nullable Throwable cause) {
        super(message, cause);
        this.path = path;
        this.hint = hint;
    }

    String hint() {
        return hint;
    }

    /** Something that is fetched from the web. */
    public interface Fetch<T> {
        T get() throws IOException;
    }

    /** Gives what was fetched, or refuses at the field that holds its address. */
    public static <T> T fetching(String path, Fetch<T> fetch) {
        try {
            return fetch.get();
        } catch (IOException e) {
            throw new ModuleException(path, String.valueOf(e.getMessage()), WebException.hint(e), e);
        }
    }

    /** What a module's failure means to the user: one line, with no stack trace and no secret. */
    static Diagnostic explain(Throwable failure, ModuleInput input) {
        Optional<Diagnostic> violation = PolicyViolation.among(failure);
        if (violation.isPresent()) {
            return violation.get();
        }
        Manifest manifest = input.manifest();
        Optional<WrongTarget> elsewhere = WrongTarget.among(failure);
        if (elsewhere.isPresent()) {
            return elsewhere.get().at(manifest.spanOf(Manifest.NAME));
        }
        Throwable cause = failure;
        while (!(cause instanceof ModuleException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof ModuleException refusal) {
            return Diagnostic.error(
                    Code.MODULE_FAILED,
                    manifest.spanOf(FieldPath.parse(refusal.path)),
                    refusal.path,
                    input.scrub(String.valueOf(refusal.getMessage())),
                    input.scrub(refusal.hint));
        }
        String where = Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getClassName().contains(".module.")
                        || frame.getClassName().contains(".common."))
                // Those are generated.
                .filter(frame -> !frame.getClassName().contains(".common.sdk."))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return Diagnostic.error(
                Code.MODULE_FAILED,
                manifest.spanOf(FieldPath.parse("kind")),
                "",
                "the module of " + manifest.kind().name() + " failed" + where + ": " + input.scrub(cause.toString()),
                "This is a fault in the module, not in your input. Report it to the module's author.");
    }

    /** For the problems of a file that the module has read. One that names no field is placed at {@code field}. */
    public static void throwFirstError(Diagnostics problems, String field) {
        problems.sorted().stream().filter(Diagnostic::isError).findFirst().ifPresent(first -> {
            throw new ModuleException(
                    first.path().isEmpty() ? field : first.path(), first.span() + ": " + first.message(), first.hint());
        });
    }
}
