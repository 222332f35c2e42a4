package dev.plinth.core.expression;

import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.SimpleType;
import dev.cel.extensions.CelExtensions;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelFunctionBinding;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Urls;

/** The functions and limits of all the CEL that users write. No function here reads a file, the process or the clock. */
final class CelSetup {
    private static final String URL_ESCAPE = "urlEscape";
    private static final int LARGEST_PATTERN = 2_000;

    static final CelOptions OPTIONS = CelOptions.current()
            .enableHeterogeneousNumericComparisons(true)
            .enableHiddenAccumulatorVar(true)
            .comprehensionMaxIterations(Limits.FORMULA_ITERATIONS)
            .maxRegexProgramSize(LARGEST_PATTERN)
            .maxParseRecursionDepth(Limits.NESTING)
            .build();

    private CelSetup() {}

    static CelBuilder builder(CelOptions options) {
        return CelFactory.legacyCelBuilder()
                .setOptions(options)
                .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
                .addCompilerLibraries(
                        CelExtensions.bindings(),
                        CelExtensions.optional(),
                        CelExtensions.strings(),
                        CelExtensions.lists(),
                        CelExtensions.encoders(options))
                .addRuntimeLibraries(
                        CelExtensions.optional(),
                        CelExtensions.strings(),
                        CelExtensions.lists(),
                        CelExtensions.encoders(options))
                .addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                        URL_ESCAPE,
                        CelOverloadDecl.newGlobalOverload(URL_ESCAPE, SimpleType.STRING, SimpleType.STRING)))
                .addFunctionBindings(CelFunctionBinding.from(URL_ESCAPE, String.class, Urls::escape));
    }
}
