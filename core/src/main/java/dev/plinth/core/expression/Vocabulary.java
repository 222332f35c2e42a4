package dev.plinth.core.expression;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.parser.CelMacro;
import dev.cel.parser.CelMacroExprFactory;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelFunctionBinding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The names that a blueprint's or a policy's CEL may read, with their types. Unlike a {@link Scope}, it has no values. */
public final class Vocabulary {
    /** What {@code omit()} gives. */
    public static final Object OMITTED = new Object();

    public static final String OMIT = "omit";
    /** No user can write this name. */
    private static final String IS_SET = "@is_set";

    private static final Supplier<Cel> FUNCTIONS = Suppliers.memoize(Vocabulary::functions);

    private final Map<String, CelType> names;
    private final StructTypes types;
    private final String sees;
    private final Supplier<Cel> cel = Suppliers.memoize(this::build);

    private Vocabulary(Map<String, CelType> names, StructTypes types, String sees) {
        this.names = names;
        this.types = types;
        this.sees = sees;
    }

    /** With {@code env}, {@code project} and {@code vars}. */
    public static Vocabulary of(StructTypes types) {
        return new Vocabulary(
                Map.of(
                        Scope.ENV, SimpleType.STRING,
                        Scope.PROJECT, SimpleType.STRING,
                        Variables.KEY, MapType.create(SimpleType.STRING, SimpleType.DYN)),
                types,
                "");
    }

    public Vocabulary with(Map<String, CelType> more) {
        Map<String, CelType> all = new LinkedHashMap<>(names);
        all.putAll(more);
        return new Vocabulary(all, types, sees);
    }

    /** With the sentence that follows an unknown name. */
    public Vocabulary saying(String sentence) {
        return new Vocabulary(names, types, sentence);
    }

    public StructTypes types() {
        return types;
    }

    Cel cel() {
        return cel.get();
    }

    /** For parsing and running, neither of which needs the names. */
    static Cel shared() {
        return FUNCTIONS.get();
    }

    CelMessages messagesOf(String source) {
        return new CelMessages(source, Map.of(), names.keySet(), sees);
    }

    private Cel build() {
        CelBuilder builder = builder();
        names.forEach(builder::addVar);
        return builder.setTypeProvider(types).build();
    }

    private static Cel functions() {
        return builder().build();
    }

    private static CelBuilder builder() {
        // A child may well have the id "namespace", which CEL keeps for no use.
        return CelSetup.builder(
                        CelSetup.OPTIONS.toBuilder().enableReservedIds(false).build())
                .setStandardMacros(CelStandardMacro.STANDARD_MACROS.stream()
                        .filter(macro -> macro != CelStandardMacro.HAS)
                        .toList())
                .addMacros(CelMacro.newGlobalMacro("has", 1, Vocabulary::expandHas))
                .addFunctionDeclarations(
                        CelFunctionDecl.newFunctionDeclaration(
                                OMIT, CelOverloadDecl.newGlobalOverload(OMIT, SimpleType.DYN)),
                        CelFunctionDecl.newFunctionDeclaration(
                                IS_SET,
                                CelOverloadDecl.newGlobalOverload(
                                        IS_SET, SimpleType.BOOL, SimpleType.BOOL, SimpleType.DYN, SimpleType.STRING)))
                .addFunctionBindings(
                        CelFunctionBinding.from(OMIT, List.of(), none -> OMITTED),
                        CelFunctionBinding.from(
                                IS_SET,
                                List.of(Boolean.class, Object.class, String.class),
                                args -> args[1] instanceof LazyData.Fields fields
                                        ? fields.has((String) args[2])
                                        : args[0]));
    }

    /** CEL's own test, which checks the field's name, and then that of {@link LazyData.Fields}. */
    private static Optional<CelExpr> expandHas(
            CelMacroExprFactory factory, CelExpr target, ImmutableList<CelExpr> arguments) {
        Optional<CelExpr> test =
                CelStandardMacro.HAS.getDefinition().getExpander().expandMacro(factory, target, arguments);
        return test.map(own -> own.getKind() != CelExpr.ExprKind.Kind.SELECT
                ? own
                : factory.newGlobalCall(
                        IS_SET,
                        own,
                        factory.copy(own.select().operand()),
                        factory.newStringLiteral(own.select().field())));
    }
}
