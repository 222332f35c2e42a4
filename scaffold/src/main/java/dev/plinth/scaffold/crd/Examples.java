package dev.plinth.scaffold.crd;

import static java.util.Objects.requireNonNull;

import build.buf.validate.FieldRules;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.generator.model.ValueErrors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches for values that pass a proto's rules. Plinth's own reader judges each. */
final class Examples {
    private static final int ENOUGH = 12;
    private static final int MOST_PAIRS = 3_000;
    private static final int MOST_ITEMS = 64;
    private static final Pattern QUOTED = Pattern.compile("'((?:[^'\\\\]|\\\\.){0,500}+)'");
    private static final Pattern NUMBER = Pattern.compile("\\b[0-9]{1,15}\\b");

    private final Map<Property, List<Object>> values = new HashMap<>();
    private final Map<Descriptor, Map<String, Object>> objects = new HashMap<>();

    /** Valid values, the plainest first. None if the search fails. */
    List<Object> of(Property property) {
        List<Object> known = values.get(property);
        if (known == null) {
            known = candidates(property)
                    .distinct()
                    .filter(value -> errors(property, value).isEmpty())
                    .limit(ENOUGH)
                    .toList();
            values.put(property, known);
        }
        return known;
    }

    /** The object with the fewest errors that was found. */
    Map<String, Object> of(Descriptor type) {
        Map<String, Object> best = objects.get(type);
        if (best == null) {
            best = plainest(type);
            for (var next = better(type, best); next.isPresent(); next = better(type, best)) {
                best = next.get();
            }
            objects.put(type, best);
        }
        return best;
    }

    /** With only its required fields. */
    Map<String, Object> plainest(Descriptor type) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (Property property : Shape.of(type).properties()) {
            if (property.isRequired() && !of(property).isEmpty()) {
                object.put(property.name(), of(property).get(0));
            }
        }
        return object;
    }

    /** One change away, or else two, as where a field needs a type to match. */
    private Optional<Map<String, Object>> better(Descriptor type, Map<String, Object> object) {
        int errors = errors(type, object).size();
        if (errors == 0) {
            return Optional.empty();
        }
        List<Map<String, Object>> near = neighbours(type, object).toList();
        return Stream.concat(
                        near.stream(),
                        near.stream().flatMap(one -> neighbours(type, one)).limit(MOST_PAIRS))
                .filter(other -> errors(type, other).size() < errors)
                .findFirst();
    }

    /** Each field's first value comes before any field's second. */
    private Stream<Map<String, Object>> neighbours(Descriptor type, Map<String, Object> object) {
        return IntStream.range(0, ENOUGH)
                .boxed()
                .flatMap(index -> Shape.of(type).properties().stream()
                        .filter(property -> index < of(property).size())
                        // Setting what is missing makes a likelier example than departing from a default.
                        .sorted(Comparator.comparing(
                                property -> property.options().hasDefault()))
                        .map(property ->
                                with(object, property.name(), of(property).get(index)))
                        .filter(other -> !other.equals(object)));
    }

    static Map<String, Object> with(Map<String, Object> object, String key, Object value) {
        Map<String, Object> copy = new LinkedHashMap<>(object);
        copy.put(key, value);
        return copy;
    }

    private Stream<Object> candidates(Property property) {
        FieldRules rules = property.rules();
        if (!property.field().isRepeated()) {
            return singles(property, rules);
        }
        boolean list = property.isList();
        long least = list ? rules.getRepeated().getMinItems() : rules.getMap().getMinPairs();
        int size = (int) Math.max(1, Math.min(least, MOST_ITEMS));
        List<Object> items = singles(
                        property,
                        list ? rules.getRepeated().getItems() : rules.getMap().getValues())
                .distinct()
                .limit(MOST_ITEMS)
                .toList();
        // Items that are valid in themselves, whatever is wrong with a list of that one.
        List<Object> valid = items.stream()
                .filter(item -> errors(property, list ? List.of(item) : Map.of("key", item)).stream()
                        .allMatch(error -> error.path()
                                .equals(FieldPath.ROOT.field(property).toString())))
                .toList();
        List<Object> candidates = new ArrayList<>();
        for (int length = size; length <= size + 1; length++) {
            for (int start = 0; start < valid.size(); start++) {
                Map<String, Object> entries = new LinkedHashMap<>();
                for (int i = 0; i < length; i++) {
                    entries.put(i == 0 ? "key" : "key" + (i + 1), valid.get((start + i) % valid.size()));
                }
                candidates.add(list ? List.copyOf(entries.values()) : entries);
            }
        }
        if (!list && !valid.isEmpty()) {
            found(QUOTED, property, rules).forEach(key -> candidates.add(Map.of(key, valid.get(0))));
        }
        return candidates.stream();
    }

    private Stream<Object> singles(Property property, FieldRules rules) {
        return switch (property.element().getJavaType()) {
            case BOOLEAN -> Stream.of(true, false);
            case STRING -> texts(property, rules);
            case MESSAGE -> {
                Descriptor type = property.element().getMessageType();
                yield switch (type.getFullName()) {
                    case "google.protobuf.Struct" -> Stream.of(Map.of("key", "value"));
                    case "google.protobuf.ListValue" -> Stream.of(List.of("value"));
                    case "google.protobuf.Value" -> Stream.of(1L, 2L, "example");
                    default -> Stream.concat(Stream.of(of(type)), neighbours(type, of(type)));
                };
            }
            default -> numbers(property, rules);
        };
    }

    private static Stream<Object> texts(Property property, FieldRules rules) {
        if (rules.getString().getInCount() > 0) {
            return rules.getString().getInList().stream().map(Object.class::cast);
        }
        long shortest = rules.getString().getMinLen();
        List<String> quoted = found(QUOTED, property, rules);
        Stream<Supplier<Stream<String>>> sources = Stream.of(
                () -> Texts.USUAL.stream().limit(2),
                () -> quoted.stream()
                        .filter(text -> text.matches("[-\\w./:*]+"))
                        .flatMap(text -> Stream.of(text, text + "example", "example" + text)),
                Texts.USUAL::stream,
                () -> Stream.of("a".repeat((int) Math.min(shortest, 10_000))),
                () -> Texts.matching(rules.getString().getPattern(), shortest),
                () -> quoted.stream().flatMap(text -> Texts.matching(text.replace("\\\\", "\\"), shortest)));
        return sources.flatMap(Supplier::get).filter(text -> !text.isEmpty()).map(Object.class::cast);
    }

    private static Stream<Object> numbers(Property property, FieldRules rules) {
        List<Double> near = new ArrayList<>(List.of(1d));
        Stream.of(rules.getInt64(), rules.getDouble())
                .flatMap(typed -> typed.getAllFields().values().stream())
                .flatMap(bound -> bound instanceof List<?> choices ? choices.stream() : Stream.of(bound))
                .forEach(bound -> near.add(((Number) bound).doubleValue()));
        found(NUMBER, property, rules).forEach(number -> near.add(Double.valueOf(number)));
        if (near.size() > 2) {
            near.add((near.get(1) + near.get(2)) / 2);
        }
        return near.stream()
                .flatMap(number -> Stream.of(number, number + 1, number - 1, number * 2, number * 10))
                .filter(Double::isFinite)
                .map(number -> requireNonNull(Data.of(Data.toValue(number))));
    }

    /** The literals in the rules of a field and of its message: the likeliest values to satisfy them. */
    private static List<String> found(Pattern literal, Property property, FieldRules rules) {
        String field = property.field().getName();
        Stream<Rule> around =
                property
                        .field()
                        .getContainingType()
                        .getOptions()
                        .getExtension(ValidateProto.message)
                        .getCelList()
                        .stream()
                        .filter(rule -> rule.getExpression().contains(field));
        return Stream.of(rules.getCelList().stream(), property.rules().getCelList().stream(), around)
                .flatMap(each -> each)
                .flatMap(rule -> literal.matcher(rule.getExpression()).results())
                .map(match -> match.group(match.groupCount()))
                .distinct()
                .toList();
    }

    private static List<Diagnostic> errors(Property property, Object value) {
        return ValueErrors.of(property, Data.toNode(value, Span.ofFile("")));
    }

    static List<Diagnostic> errors(Descriptor type, Map<String, Object> object) {
        return ValueErrors.of(type, Data.toNode(object, Span.ofFile("")));
    }
}
