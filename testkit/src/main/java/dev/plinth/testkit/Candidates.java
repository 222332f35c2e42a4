package dev.plinth.testkit;

import static java.util.Objects.requireNonNullElse;

import build.buf.validate.FieldRules;
import com.google.protobuf.Message;
import dev.plinth.core.reference.Samples;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Data;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Other values to try in a field: first those that are likely to be valid, then those that are meant to break its rules. */
final class Candidates {
    private static final Pattern LAST_NUMBER = Pattern.compile("[0-9]{1,9}(?=[^0-9]*$)");
    private static final String NONSENSE = "Not valid! ";
    private static final int LONG = 5_000;

    private Candidates() {}

    static List<@Nullable Object> of(Property property, @Nullable Object current) {
        List<@Nullable Object> candidates = new ArrayList<>();
        List<Object> singles =
                singles(property, requireNonNullElse(Slot.first(property, current), Samples.one(property)));
        if (property.isList()) {
            singles.forEach(item -> candidates.add(Stream.concat(Data.listAt(current).stream(), Stream.of(item))
                    .toList()));
            singles.forEach(item -> candidates.add(List.of(item)));
            candidates.add(List.of(Samples.one(property), Samples.one(property)));
            candidates.add(Collections.nCopies(
                    (int) Math.min(LONG, property.rules().getRepeated().getMaxItems()) + 1, Samples.one(property)));
            candidates.add(List.of());
        } else if (property.isMap()) {
            String key = Data.mapAt(Samples.of(property)).keySet().stream()
                    .findFirst()
                    .orElse(Samples.key(property));
            singles.forEach(item -> candidates.add(withEntry(current, key, item)));
            candidates.add(withEntry(current, NONSENSE, Samples.one(property)));
            candidates.add(Map.of());
        } else {
            candidates.addAll(singles);
        }
        candidates.add(null);
        return candidates;
    }

    private static Object withEntry(@Nullable Object map, String key, Object value) {
        Map<String, @Nullable Object> copy = Data.mapAt(map);
        copy.put(key, value);
        return copy;
    }

    private static List<Object> singles(Property property, Object like) {
        List<Object> singles = new ArrayList<>(List.of(Samples.one(property)));
        switch (Types.unwrapped(property.element()).getJavaType()) {
            case BOOLEAN -> singles.addAll(List.of(true, false));
            case ENUM -> singles.addAll(Types.choices(property.element().getEnumType()));
            case INT, LONG, FLOAT, DOUBLE -> {
                long number = like instanceof Number given ? given.longValue() : 1;
                singles.addAll(List.of(number + 1, number - 1, 0L, -1L, 2_000_000_000L));
            }
            case STRING, BYTE_STRING -> {
                singles.addAll(property.rules().getString().getInList());
                singles.addAll(texts(like.toString()));
            }
            case MESSAGE -> {
                Optional<TimeType> time = TimeType.of(property.element());
                if (time.isPresent()) {
                    singles.addAll(times(time.get(), like.toString(), property.rules()));
                } else if (property.holds(Types::isReference)) {
                    singles.addAll(texts(like instanceof String text ? text : Data.textAt(like, "value")));
                } else if (property.holds(Types::isSecret)) {
                    singles.add("another-secret");
                } else if (property.holds(Types::isFreeForm)) {
                    singles.add(like instanceof List<?> ? List.of("another") : withEntry(like, "another", "value"));
                } else {
                    singles.add(Map.of());
                }
            }
        }
        return singles;
    }

    private static List<String> times(TimeType type, String like, FieldRules rules) {
        BigDecimal seconds = type.seconds(like).orElse(BigDecimal.ZERO);
        List<String> times = new ArrayList<>();
        // The larger steps come first, since a module may round to minutes, hours or days.
        for (long step : List.of(86_400L, 3_600L, 60L, 1L)) {
            times.add(type.text(seconds.add(BigDecimal.valueOf(step))));
            times.add(type.text(seconds.subtract(BigDecimal.valueOf(step))));
        }
        Stream.<Message>concat(rules.getDuration().getInList().stream(), rules.getDuration().getNotInList().stream())
                .forEach(listed -> times.add(type.text(listed)));
        times.addAll(List.of(type.text(BigDecimal.ZERO), type.least(), type.most()));
        return times;
    }

    private static List<String> texts(String like) {
        String next =
                LAST_NUMBER.matcher(like).replaceFirst(number -> Long.toString(Long.parseLong(number.group()) + 1));
        return List.of(next, like + "x", "x" + like, "other", "", NONSENSE, "x".repeat(LONG));
    }
}
