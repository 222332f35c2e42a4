package dev.plinth.core.expression;

import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All that the expressions of one project see in one environment.  */
public final class Scope {
    /** That of a manifest which names none. */
    public static final String DEFAULT_ENV = "default";

    static final String ENV = "env";
    static final String PROJECT = "project";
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

    public String env() {
        return env;
    }

    public Map<String, @Nullable Object> data() {
        return data;
    }

    KindOutputs outputs() {
        return outputs;
    }

    /** By the names that CEL asks for. */
    public Map<String, Object> values() {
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
        CelBuilder cel = CelSetup.builder(CelSetup.OPTIONS)
                .addVar(ENV, SimpleType.STRING)
                .addVar(PROJECT, SimpleType.STRING)
                .addVar(Variables.KEY, MapType.create(SimpleType.STRING, SimpleType.DYN));
        // CEL takes the longest dotted name that is declared, so each variable gets a type of its own.
        data.forEach((name, value) -> {
            if (!name.contains(".")) {
                cel.addVar(Variables.KEY + "." + name, CelValues.typeOf(value));
            }
        });
        StructTypes types = new StructTypes();
        for (String kind : kinds) {
            cel.addVar(
                    kind,
                    MapType.create(
                            SimpleType.STRING,
                            outputs.of(kind).map(types::ofOutputs).orElse(SimpleType.DYN)));
        }
        return cel.setTypeProvider(types).build();
    }
}
