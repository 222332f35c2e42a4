package dev.plinth.core.rules;

import com.google.common.base.Suppliers;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelException;
import dev.cel.common.CelIssue;
import dev.cel.common.types.SimpleType;
import dev.cel.extensions.CelExtensions;
import dev.cel.parser.CelStandardMacro;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs the {@code condition} of a {@code destroys} mark. */
public final class Conditions {
    private static final Supplier<Cel> CEL = Suppliers.memoize(() -> CelFactory.legacyCelBuilder()
            .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
            .addCompilerLibraries(CelExtensions.strings())
            .addRuntimeLibraries(CelExtensions.strings())
            .addVar("before", SimpleType.DYN)
            .addVar("after", SimpleType.DYN)
            .addVar("old", SimpleType.DYN)
            .addVar("spec", SimpleType.DYN)
            .setResultType(SimpleType.BOOL)
            .build());

    private Conditions() {}

    /** Why it does not compile, if it does not. */
    public static Optional<String> mistakeIn(String condition) {
        return CEL.get().compile(condition).getErrors().stream()
                .map(CelIssue::getMessage)
                .findFirst();
    }

    /** One that cannot be evaluated holds, so that the guard errs on the safe side. */
    public static boolean holds(String condition, Map<String, Object> variables) {
        try {
            return !Boolean.FALSE.equals(CEL.get()
                    .createProgram(CEL.get().compile(condition).getAst())
                    .eval(variables));
        } catch (CelException e) {
            return true;
        }
    }
}
