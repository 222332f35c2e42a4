package dev.plinth.scaffold.crd;

import static dev.plinth.scaffold.crd.CelText.call;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.plinth.scaffold.crd.Schema.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a rule over Kubernetes' {@code self} as one over a proto's {@code this}, which holds wherever the first does.
 *
 * <p>Reading an absent field is an error in Kubernetes and gives zero here. That is safe: a rule that holds in spite of an
 * error holds for any value in its place.
 */
final class Translation {
    private static final Set<String> LOOPS = Set.of("all", "exists", "exists_one", "filter", "map");
    /** Those that mean the same on both sides, beside the operators. */
    private static final Set<String> FUNCTIONS = Set.of(
            "size contains startsWith endsWith matches int uint double string bool duration timestamp charAt indexOf lastIndexOf lowerAscii upperAscii replace split substring trim join"
                    .split(" ", -1));
    /** Kubernetes gives a rule such text as a value of another type. */
    private static final Set<String> TYPED_FORMATS = Set.of("byte", "date", "date-time", "duration");

    private static final int MOST_UNKNOWNS = 6;
    private static final CelExpr TRUE = CelExpr.ofConstant(0, CelConstant.ofValue(true));

    /** The rule, and whether it lets more pass than the original, for not knowing an empty list from none. */
    record Result(String expression, boolean isLooser) {}

    /** A part of the new rule. The schema is null for a value that is not the object's own. */
    private record Value(CelExpr tree, @Nullable Schema schema) {}

    /** {@code settled} has the outlines that {@link Emptiness} found further out. */
    private record Scope(Map<String, Value> variables, Set<List<Object>> settled) {}

    private final Body body;
    /** For each list that may have been written empty, a variable that says whether it was. */
    private final Map<List<Object>, String> unknowns = new LinkedHashMap<>();

    private Translation(Body body) {
        this.body = body;
    }

    /** @throws Inexpressible if there is no such rule */
    static Result of(String rule, Schema self, Body body) {
        Translation translation = new Translation(body);
        Scope scope = new Scope(Map.of("self", new Value(CelExpr.ofIdent(0, "this"), self)), Set.of());
        CelExpr tree = translation.value(CelText.parse(rule), scope).tree();
        if (translation.unknowns.size() > MOST_UNKNOWNS) {
            throw new Inexpressible("it tells empty lists from absent ones");
        }
        for (String unknown : translation.unknowns.values()) {
            tree = CelExpr.ofCall(
                    0,
                    Optional.of(CelText.parse("[false, true]")),
                    "exists",
                    ImmutableList.of(CelExpr.ofIdent(0, unknown), tree));
        }
        return new Result(CelText.write(tree), !translation.unknowns.isEmpty());
    }

    private Value value(CelExpr tree, Scope scope) {
        Value value = switch (tree.getKind()) {
            case CONSTANT -> constant(tree);
            case IDENT -> variable(tree.ident().name(), scope);
            case SELECT ->
                select(value(tree.select().operand(), scope), tree.select().field());
            case CALL -> apply(tree, scope);
            case LIST -> list(tree, scope);
            case MAP -> map(tree, scope);
            default -> throw new Inexpressible("it builds an object");
        };
        Schema schema = value.schema();
        if (schema != null && schema.form() == Form.FREE) {
            throw new Inexpressible("it reads a free-form value");
        }
        if (schema != null && TYPED_FORMATS.contains(schema.at("format").text())) {
            throw new Inexpressible("it reads text as " + schema.at("format").text());
        }
        return value;
    }

    private static Value constant(CelExpr tree) {
        if (tree.constant().getKind() == CelConstant.Kind.NULL_VALUE) {
            throw new Inexpressible("it tells null from an absent field");
        }
        return new Value(CelText.printable(tree), null);
    }

    private static Value variable(String name, Scope scope) {
        Value value = scope.variables().get(name);
        if (value == null) {
            throw new Inexpressible(
                    name.equals("oldSelf") ? "it compares with the stored object" : "it uses Kubernetes' own " + name);
        }
        return value;
    }

    private Value list(CelExpr tree, Scope scope) {
        if (!tree.list().optionalIndices().isEmpty()) {
            throw new Inexpressible("it uses optional values");
        }
        return new Value(
                CelExpr.ofList(
                        0,
                        tree.list().elements().stream()
                                .map(item -> plain(value(item, scope)))
                                .collect(ImmutableList.toImmutableList()),
                        ImmutableList.of()),
                null);
    }

    private Value map(CelExpr tree, Scope scope) {
        return new Value(
                CelExpr.ofMap(
                        0,
                        tree.map().entries().stream()
                                .map(entry -> CelExpr.ofMapEntry(
                                        0,
                                        plain(value(entry.key(), scope)),
                                        plain(value(entry.value(), scope)),
                                        entry.optionalEntry()))
                                .collect(ImmutableList.toImmutableList())),
                null);
    }

    private Value select(Value holder, String name) {
        Schema schema = holder.schema();
        if (schema != null && schema.form() == Form.MAP) {
            return new Value(CelExpr.ofSelect(0, holder.tree(), name, false), schema.element());
        }
        if (schema == null) {
            throw new Inexpressible("it reads " + name + " of a computed value");
        }
        for (Map.Entry<String, Schema> property : schema.properties().entrySet()) {
            Schema inner = property.getValue();
            if (!name.equals(property.getKey()) && !name.equals(CelText.escaped(property.getKey()))) {
                continue;
            }
            if (inner.equals(body.schema())) {
                return new Value(holder.tree(), inner);
            }
            if (inner.hasForeignDefault()) {
                throw new Inexpressible("it reads " + name + ", whose default only the API server applies");
            }
            String field = body.fieldNames(schema).get(property.getKey());
            if (field != null) {
                return new Value(CelExpr.ofSelect(0, holder.tree(), field, false), inner);
            }
        }
        throw new Inexpressible("it reads " + name + ", which is not a field of the spec");
    }

    private Value apply(CelExpr tree, Scope outer) {
        Scope scope = new Scope(outer.variables(), new HashSet<>(outer.settled()));
        Emptiness.settledBy(tree).forEach(scope.settled()::add);
        String function = tree.call().function();
        List<CelExpr> operands = CelText.operands(tree);
        if (function.equals("has") && operands.size() == 1 && operands.get(0).getKind() == Kind.SELECT) {
            return new Value(presence(operands.get(0), scope), null);
        }
        if (LOOPS.contains(function) && operands.size() > 2 && operands.get(1).getKind() == Kind.IDENT) {
            return loop(tree, scope);
        }
        if (function.matches("_\\?\\._|_\\[\\?_]")) {
            throw new Inexpressible("it uses optional values");
        }
        if (Character.isLetter(function.charAt(0)) && !FUNCTIONS.contains(function)) {
            throw new Inexpressible("it uses Kubernetes' own " + function + "()");
        }
        List<Value> values = operands.stream().map(each -> value(each, scope)).toList();
        if (function.equals("matches")
                && operands.size() == 2
                && operands.get(1).getKind() == Kind.CONSTANT) {
            CelConstant pattern = operands.get(1).constant();
            Patterns.checked(pattern.getKind() == CelConstant.Kind.STRING_VALUE ? pattern.stringValue() : "");
        }
        // These look at no more than the size, one item, or the presence of a scalar.
        int whole = function.equals("@in") ? 1 : function.matches("size|_\\[_]|join") ? 0 : -1;
        List<CelExpr> trees = new ArrayList<>();
        values.forEach(each -> trees.add(trees.size() == whole ? each.tree() : plain(each)));
        Schema indexed = function.equals("_[_]") ? values.get(0).schema() : null;
        return new Value(like(tree, trees), indexed == null ? null : indexed.element());
    }

    /** For a value that is compared or passed on. Kubernetes compares objects, and lists with keys, in its own way. */
    private static CelExpr plain(Value value) {
        Schema schema = value.schema();
        if (schema != null
                && !schema.isScalar()
                && !(schema.isRepeated()
                        && schema.element().isScalar()
                        && !schema.at(Schema.LIST_TYPE).text().equals("set"))) {
            throw new Inexpressible("it compares or combines whole objects or sets");
        }
        return value.tree();
    }

    private Value loop(CelExpr tree, Scope scope) {
        List<CelExpr> operands = CelText.operands(tree);
        String function = tree.call().function();
        String name = operands.get(1).ident().name();
        if (operands.size() > 3 && !function.equals("map")) {
            throw new Inexpressible("it uses " + function + "() with two variables");
        }
        if (name.matches("self|this|written[0-9]+")) {
            throw new Inexpressible("it has a variable named " + name);
        }
        Value range = value(operands.get(0), scope);
        Schema schema = range.schema();
        Map<String, Value> variables = new HashMap<>(scope.variables());
        Value shadowed = variables.put(
                name,
                new Value(operands.get(1), schema != null && schema.form() == Form.LIST ? schema.element() : null));
        Scope inner = new Scope(variables, shadowed == null ? scope.settled() : Set.of());
        List<CelExpr> trees = new ArrayList<>(List.of(range.tree(), operands.get(1)));
        operands.stream().skip(2).forEach(step -> trees.add(plain(value(step, inner))));
        boolean sameItems = function.equals("filter") && schema != null && schema.form() == Form.LIST;
        return new Value(like(tree, trees), sameItems ? schema : null);
    }

    private CelExpr presence(CelExpr path, Scope scope) {
        Value field =
                select(value(path.select().operand(), scope), path.select().field());
        Schema schema = requireNonNull(field.schema());
        if (schema.equals(body.schema()) || (schema.isRepeated() && schema.isAlwaysSet())) {
            return TRUE;
        }
        CelExpr test = call("has", field.tree());
        if (!schema.mayBeEmpty() || scope.settled().contains(CelText.outline(path))) {
            return test;
        }
        if (!CelText.names(path).allMatch("self"::equals)) {
            throw new Inexpressible("it tells an empty " + path.select().field() + " from an absent one");
        }
        String unknown = unknowns.computeIfAbsent(CelText.outline(path), any -> "written" + (unknowns.size() + 1));
        return call(CelText.OR, test, CelExpr.ofIdent(0, unknown));
    }

    /** The same call with other operands. */
    private static CelExpr like(CelExpr call, List<CelExpr> operands) {
        Optional<CelExpr> target = call.call().target().map(any -> operands.get(0));
        return CelExpr.ofCall(
                0,
                target,
                call.call().function(),
                ImmutableList.copyOf(operands.subList(target.isPresent() ? 1 : 0, operands.size())));
    }
}
