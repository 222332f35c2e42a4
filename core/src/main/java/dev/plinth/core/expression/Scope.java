package dev.plinth.core.expression;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.cel.extensions.CelExtensions;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelFunctionBinding;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Urls;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All that the expressions of one project see in one environment. No function here reads a file, the process or the clock. */
public final class Scope {
    static final String ENV = "env";
    static final String PROJECT = "project";
    private static final String URL_ESCAPE = "urlEscape";
    private static final int LARGEST_PATTERN = 2_000;
    private static final CelOptions OPTIONS = CelOptions.current()
            .enableHeterogeneousNumericComparisons(true)
            .enableHiddenAccumulatorVar(true)
            .comprehensionMaxIterations(Limits.FORMULA_ITERATIONS)
            .maxRegexProgramSize(LARGEST_PATTERN)
            .maxParseRecursionDepth(Limits.NESTING)
            .build();

    private final String env;
    private final String project;
    private final Variables variables;
    private final Map<String, @Nullable Object> data;
    private final KindOutputs outputs;
    private final Map<String, Object> values = new HashMap<>();
    private final Map<Set<String>, Cel> byKinds = new ConcurrentHashMap<>();
    private final Map<String, Formula> formulas = new ConcurrentHashMap<>();

    public Scope(String env, String project, Variables variables, KindOutputs outputs) {
        this.env = env;
        this.project = project;
        this.variables = variables;
        this.data = variables.data();
        this.outputs = outputs;
        values.putAll(Map.of(ENV, env, PROJECT, project, Variables.KEY, CelValues.toCel(data)));
        data.forEach((name, value) -> values.put(Variables.KEY + "." + name, CelValues.toCel(value)));
    }

    public Scope with(Variables others) {
        return new Scope(env, project, others, outputs);
    }

    public Variables variables() {
        return variables;
    }

    String env() {
        return env;
    }

    Map<String, @Nullable Object> data() {
        return data;
    }

    KindOutputs outputs() {
        return outputs;
    }

    /** By the names that CEL asks for. */
    Map<String, Object> values() {
        return values;
    }

    /** Many manifests repeat a formula, and compiling one is slow. */
    Formula formula(String source) throws Mistake {
        Formula known = formulas.get(source);
        if (known == null) {
            known = new Formula(source, this);
            formulas.put(source, known);
        }
        return known;
    }

    /** Only the kinds that a formula names are declared, since each loads its proto. */
    Cel cel(Set<String> kinds) {
        return byKinds.computeIfAbsent(kinds, this::build);
    }

    private Cel build(Set<String> kinds) {
        CelBuilder cel = CelFactory.legacyCelBuilder()
                .setOptions(OPTIONS)
                .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
                .addCompilerLibraries(CelExtensions.strings(), CelExtensions.lists(), CelExtensions.encoders(OPTIONS))
                .addRuntimeLibraries(CelExtensions.strings(), CelExtensions.lists(), CelExtensions.encoders(OPTIONS))
                .addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                        URL_ESCAPE,
                        CelOverloadDecl.newGlobalOverload(URL_ESCAPE, SimpleType.STRING, SimpleType.STRING)))
                .addFunctionBindings(CelFunctionBinding.from(URL_ESCAPE, String.class, Urls::escape))
                .addVar(ENV, SimpleType.STRING)
                .addVar(PROJECT, SimpleType.STRING)
                .addVar(Variables.KEY, MapType.create(SimpleType.STRING, SimpleType.DYN));
        // CEL takes the longest dotted name that is declared, so each variable gets a type of its own.
        data.forEach((name, value) -> {
            if (!name.contains(".")) {
                cel.addVar(Variables.KEY + "." + name, CelValues.typeOf(value));
            }
        });
        Map<String, CelType> types = new HashMap<>();
        for (String kind : kinds) {
            Optional<CelType> type = outputs.of(kind).map(Scope::typeOf);
            type.ifPresent(known -> types.put(known.name(), known));
            cel.addVar(kind, MapType.create(SimpleType.STRING, type.orElse(SimpleType.DYN)));
        }
        return cel.setTypeProvider(new OutputTypes(ImmutableMap.copyOf(types))).build();
    }

    /** Not the proto's own type, which would take only one spelling of each name. */
    private static CelType typeOf(Shape outputs) {
        ImmutableMap<String, CelType> fields = outputs.properties().stream()
                .flatMap(output ->
                        output.spellings().stream().map(name -> Map.entry(name, CelValues.typeOfOutput(output))))
                .collect(ImmutableMap.toImmutableMap(Map.Entry::getKey, Map.Entry::getValue));
        return StructType.create(
                outputs.type().getFullName(), fields.keySet(), name -> Optional.ofNullable(fields.get(name)));
    }

    private record OutputTypes(ImmutableMap<String, CelType> byName) implements CelTypeProvider {
        @Override
        public ImmutableList<CelType> types() {
            return ImmutableList.copyOf(byName.values());
        }

        @Override
        public Optional<CelType> findType(String name) {
            return Optional.ofNullable(byName.get(name));
        }
    }
}
