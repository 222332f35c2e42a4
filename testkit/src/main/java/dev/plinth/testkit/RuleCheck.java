package dev.plinth.testkit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import build.buf.validate.FieldRules;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every rule must be seen to fail: on a value that the kit makes up, or on a file in {@code src/test/invalid}. */
final class RuleCheck {
    /** A rule, by the declaration that holds it, with the paths at which it applies. */
    record Declared(GenericDescriptor holder, String code) {
        @Override
        public String toString() {
            return holder.getFullName() + ": " + code.substring(Rules.CODE_PREFIX.length());
        }
    }

    private final Map<Declared, List<String>> paths = new LinkedHashMap<>();
    private final Map<Declared, List<Slot>> slots = new HashMap<>();
    private final List<Slot> all;

    RuleCheck(Descriptor spec) {
        this.all = Slot.in("spec", spec);
        addMessage(spec, "spec", all);
        for (Slot slot : all) {
            Property property = slot.property();
            codes(property.rules(), property.options().hasDefault())
                    .forEach(code -> add(new Declared(property.field(), code), slot.path(), List.of(slot)));
            property.object()
                    .ifPresent(shape -> addMessage(
                            shape.type(),
                            slot.path(),
                            all.stream()
                                    .filter(inner -> (inner.path() + ".").startsWith(slot.path() + "."))
                                    .toList()));
        }
    }

    Set<Declared> rules() {
        return paths.keySet();
    }

    void check(Declared rule, List<Trial> written, List<Example> examples) {
        Stream<Trial> madeUp = examples.stream()
                .flatMap(example -> requireNonNull(slots.get(rule)).stream()
                        .flatMap(slot ->
                                example.candidates(slot).stream().map(candidate -> example.with(slot, candidate))));
        Iterator<Trial> trials = Stream.concat(written.stream(), madeUp).iterator();
        while (trials.hasNext()) {
            if (trials.next().problems().stream().anyMatch(problem -> isFrom(rule, problem))) {
                return;
            }
        }
        throw new AssertionError("nothing breaks the rule " + rule + ". Add a manifest that does to src/test/invalid.");
    }

    private boolean isFrom(Declared rule, Diagnostic problem) {
        // A lower and an upper bound fail under one id, such as int32.gte_lte.
        List<String> halves = List.of(
                problem.code().replaceFirst("\\.(gte?)_lte?.*", ".$1"),
                problem.code().replaceFirst("\\.gte?_(lte?).*", ".$1"));
        String path = problem.path().replaceAll("\\[.*?]", "") + ".";
        return (halves.contains(rule.code()) || problem.code().equals(rule.code() + "_empty"))
                && requireNonNull(paths.get(rule)).stream().anyMatch(place -> isAt(path, place));
    }

    /** A map's key stands in a diagnostic's path but not in a slot's. */
    private static boolean isAt(String path, String place) {
        return Pattern.compile(Stream.of(place.split("\\.", -1))
                        .map(Pattern::quote)
                        .collect(joining("\\.(?:[^.]+\\.)??", "", "\\.")))
                .matcher(path)
                .lookingAt();
    }

    private void addMessage(Descriptor type, String path, List<Slot> inside) {
        type.getOptions()
                .getExtension(ValidateProto.message)
                .getCelList()
                .forEach(rule -> add(new Declared(type, Rules.codeOf(rule.getId())), path, inside));
        type.getFields().stream()
                .filter(Shape::isInline)
                .forEach(inline -> addMessage(inline.getMessageType(), path, inside));
    }

    private void add(Declared rule, String path, List<Slot> where) {
        paths.computeIfAbsent(rule, any -> new ArrayList<>()).add(path);
        slots.computeIfAbsent(rule, any -> new ArrayList<>()).addAll(where);
    }

    private static List<String> codes(FieldRules rules, boolean hasDefault) {
        List<String> codes = new ArrayList<>();
        if (rules.getRequired() && !hasDefault) {
            codes.add(Rules.codeOf("required"));
        }
        List<Rule> expressions = new ArrayList<>(rules.getCelList());
        rules.getAllFields().forEach((type, typed) -> {
            if (typed instanceof Message ofType) {
                ofType.getAllFields().forEach((rule, value) -> {
                    if (value instanceof FieldRules inner) {
                        codes.addAll(codes(inner, false));
                    } else if (rule.isExtension()) {
                        expressions.addAll(FieldFacts.predefined(rule));
                    } else if (!Set.of("example", "defined_only").contains(rule.getName())) {
                        // The reader refuses an undefined enum value before any rule can.
                        codes.add(Rules.codeOf(type.getName() + "." + rule.getName()));
                    }
                });
            }
        });
        expressions.forEach(rule -> codes.add(Rules.codeOf(rule.getId())));
        return codes;
    }
}
