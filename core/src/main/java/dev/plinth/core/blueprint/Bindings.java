package dev.plinth.core.blueprint;

import dev.plinth.core.expression.Cost;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.expression.Scope;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a blueprint's formulas read for one instance, or for one item of a loop.
 *
 * @param values {@code inputs}, {@code name}, {@code names} and {@code item}
 * @param cost shared by all the formulas of an instance
 */
record Bindings(Map<String, Given> values, ChildNames children, Supplier<Scope> scope, Cost cost) {
    static final String INPUTS = "inputs";
    static final String NAME = "name";
    static final String NAMES = "names";
    static final String ITEM = "item";

    Bindings with(String name, Given value) {
        Map<String, Given> more = new HashMap<>(values);
        more.put(name, value);
        return new Bindings(more, children, scope, cost);
    }

    /** Any other name is a child's or a kind's, and so leads to an output. */
    Optional<Object> find(String name) {
        Given given = values.get(name);
        Object value = given != null ? given.toCel() : scope.get().values().get(name);
        if (value == null) {
            throw new LazyData.NotKnown();
        }
        return Optional.of(value);
    }
}
