package dev.plinth.core.rules;

import build.buf.validate.FieldRules;
import build.buf.validate.MessageRules;
import build.buf.validate.ValidateProto;
import build.buf.validate.Violation;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import dev.plinth.core.schema.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the same violations as protovalidate, without starting its CEL compiler, which takes longer than all the rest of
 * a run. It knows only the common rules and the common part of CEL, and gives no answer on anything else.
 */
final class QuickRules {
    private static final Map<Descriptor, Optional<QuickRules>> KNOWN = new ConcurrentHashMap<>();

    private record Field(
            String name,
            FieldDescriptor descriptor,
            boolean required,
            ValueRules whole,
            @Nullable ValueRules keys,
            @Nullable ValueRules items) {}

    private final List<ValueRules.Check> checks = new ArrayList<>();
    private final List<OneofDescriptor> requiredGroups = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

    private QuickRules(Descriptor type) {
        MessageRules rules = type.getOptions().getExtension(ValidateProto.message);
        if (rules.getOneofCount() > 0 || rules.getCelExpressionCount() > 0) {
            throw new Undecided();
        }
        rules.getCelList().forEach(rule -> checks.add(new ValueRules.Check(rule, "")));
        for (OneofDescriptor group : type.getRealOneofs()) {
            if (group.getOptions().getExtension(ValidateProto.oneof).getRequired()) {
                requiredGroups.add(group);
            }
        }
        type.getFields().forEach(this::add);
    }

    /** Nothing where protovalidate must decide. */
    static Optional<List<Violation>> violations(Draft message) {
        try {
            Trail trail = new Trail();
            of(message.type()).run(message, trail);
            return Optional.of(trail.found());
        } catch (RuntimeException undecided) {
            // Whatever went wrong, such as a value of a type that is not handled here, protovalidate knows the answer.
            return Optional.empty();
        }
    }

    static QuickRules of(Descriptor type) {
        Optional<QuickRules> known = KNOWN.get(type);
        return (known != null ? known : KNOWN.computeIfAbsent(type, QuickRules::compile)).orElseThrow();
    }

    private static Optional<QuickRules> compile(Descriptor type) {
        try {
            return Optional.of(new QuickRules(type));
        } catch (Undecided | PatternSyntaxException e) {
            return Optional.empty();
        }
    }

    private void add(FieldDescriptor field) {
        FieldRules rules = field.getOptions().getExtension(ValidateProto.field);
        ValueRules keys = null;
        ValueRules items = null;
        if (field.isMapField()) {
            keys = new ValueRules(
                    field.getMessageType().findFieldByNumber(1), rules.getMap().getKeys(), true);
            items = new ValueRules(
                    field.getMessageType().findFieldByNumber(2), rules.getMap().getValues(), true);
        } else if (field.isRepeated()) {
            items = new ValueRules(field, rules.getRepeated().getItems(), true);
        }
        if ((keys != null && keys.ignoresZero()) || (items != null && items.ignoresZero())) {
            throw new Undecided();
        }
        ValueRules whole = new ValueRules(field, rules, !field.isRepeated());
        boolean checksItems = (keys != null && !keys.isEmpty()) || (items != null && !items.isEmpty());
        if (rules.getRequired() || !whole.isEmpty() || checksItems) {
            fields.add(new Field(field.getName(), field, rules.getRequired(), whole, keys, items));
        }
    }

    void run(Draft message, Trail trail) {
        if (message.hasPassedRules()) {
            return;
        }
        int known = trail.found().size();
        for (ValueRules.Check check : checks) {
            check.run(message, trail);
        }
        for (OneofDescriptor group : requiredGroups) {
            if (message.choice(group).isEmpty()) {
                trail.enter(group.getName(), null, false);
                trail.report("required", "exactly one field is required in oneof");
                trail.leave();
            }
        }
        for (Field field : fields) {
            run(field, message, trail);
        }
        if (trail.found().size() == known) {
            message.markPassedRules();
        }
    }

    private static void run(Field field, Draft message, Trail trail) {
        FieldDescriptor descriptor = field.descriptor();
        boolean set = message.get(descriptor) != null;
        if (!set
                && !field.required()
                && (descriptor.hasPresence()
                        || field.whole().ignoresZero()
                        || field.whole().isEmpty())) {
            return;
        }
        Object value = Selection.valueOf(message, descriptor);
        trail.enter(field.name(), null, false);
        if (set || !field.required()) {
            field.whole().run(value, trail);
        } else {
            trail.report("required", "value is required");
        }
        trail.leave();
        if (field.keys() != null) {
            ((Map<?, ?>) value).forEach((key, item) -> {
                runAt(field.keys(), key, field, key, true, trail);
                runAt(field.items(), item, field, key, false, trail);
            });
        } else if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                runAt(field.items(), list.get(i), field, i, false, trail);
            }
        }
    }

    private static void runAt(
            @Nullable ValueRules rules, Object value, Field field, Object subscript, boolean key, Trail trail) {
        if (rules != null && !rules.isEmpty()) {
            trail.enter(field.name(), subscript, key);
            rules.run(value, trail);
            trail.leave();
        }
    }
}
