package dev.plinth.runtime.sdk;

import com.google.protobuf.ListValue;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.WireFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps stand-ins out of a plan. A module that is run before all of its spec is known makes something of them, and whatever
 * holds a stand-in's text, or differs between two plans with different stand-ins, is sent as unknown.
 */
@Internal
public record UnknownInputs(boolean expected, List<Pair> pairs) {
    public static final UnknownInputs NONE = new UnknownInputs(false, List.of());

    /** One module's plan, and its plan with other stand-ins. */
    public record Pair(Plan one, Plan other) {}

    public UnknownInputs and(UnknownInputs others) {
        return new UnknownInputs(
                expected || others.expected,
                Stream.concat(pairs.stream(), others.pairs.stream()).toList());
    }

    Struct inputsOf(String type, String name, Struct inputs) {
        Function<Plan, Optional<Object>> same = plan -> plan.resources().stream()
                .filter(resource ->
                        resource.type().equals(type) && resource.name().equals(name))
                .findFirst()
                .map(Plan.Resource::inputs);
        Optional<Pair> both = pairs.stream()
                .filter(pair -> same.apply(pair.one()).isPresent()
                        && same.apply(pair.other()).isPresent())
                .findFirst();
        return mark(
                inputs,
                both.flatMap(pair -> same.apply(pair.one())).orElse(null),
                both.flatMap(pair -> same.apply(pair.other())).orElse(null));
    }

    Struct outputs(Struct outputs) {
        Struct marked = mark(outputs, null, null);
        for (Pair pair : pairs) {
            marked = mark(marked, pair.one().outputs(), pair.other().outputs());
        }
        return marked;
    }

    private Struct mark(Struct sent, @Nullable Object one, @Nullable Object other) {
        if (!expected) {
            return sent;
        }
        Struct.Builder marked = sent.toBuilder();
        sent.getFieldsMap()
                .forEach((key, value) -> marked.putFields(key, mark(value, Data.at(one, key), Data.at(other, key))));
        return marked.build();
    }

    private Value mark(Value sent, @Nullable Object first, @Nullable Object second) {
        Object one = PropertyChanges.revealed(first);
        Object other = PropertyChanges.revealed(second);
        boolean alike = Objects.equals(one, other);
        boolean sameKeys = one instanceof Map<?, ?> map
                && other instanceof Map<?, ?> otherMap
                && map.keySet().equals(otherMap.keySet());
        if (sent.getStructValue().containsFields(WireFormat.SIGNATURE)) {
            return Value.newBuilder()
                    .setStructValue(mark(sent.getStructValue(), Json.object("value", one), Json.object("value", other)))
                    .build();
        }
        boolean keysAreKnown =
                sent.getStructValue().getFieldsMap().keySet().stream().noneMatch(UnknownText::isIn);
        if (sent.hasStructValue() && keysAreKnown && (alike || sameKeys)) {
            return Value.newBuilder()
                    .setStructValue(mark(sent.getStructValue(), one, other))
                    .build();
        }
        if (sent.hasListValue()
                && (alike || Data.listAt(one).size() == Data.listAt(other).size())) {
            ListValue.Builder items = ListValue.newBuilder();
            sent.getListValue()
                    .getValuesList()
                    .forEach(item -> items.addValues(
                            mark(item, Data.at(one, items.getValuesCount()), Data.at(other, items.getValuesCount()))));
            return Value.newBuilder().setListValue(items).build();
        }
        return alike && keysAreKnown && !UnknownText.isIn(sent.getStringValue())
                ? sent
                : Data.toValue(WireFormat.UNKNOWN);
    }
}
