package dev.plinth.core.rules;

import build.buf.validate.FieldRules;
import build.buf.validate.Ignore;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.schema.Draft;
import dev.plinth.core.schema.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of one value: a field's own, or those of each of its items, keys or values. */
final class ValueRules {
    /** A CEL rule, and the standard rules that it may read. */
    record Check(Rule rule, Expression expression, Object rules) {
        Check(Rule rule, Object rules) {
            this(rule, CelParser.compile(rule.getExpression()), rules);
        }

        void run(Object value, Trail trail) {
            Object result = expression.evaluate(trail.slots(value, rules));
            if (result instanceof String message ? !message.isEmpty() : !(Boolean) result) {
                if (result instanceof Boolean && rule.getMessage().isEmpty()) {
                    throw new Undecided();
                }
                trail.report(rule.getId(), result instanceof String message ? message : rule.getMessage());
            }
        }
    }

    private final List<Check> checks = new ArrayList<>();
    private final @Nullable Descriptor inner;
    private final boolean ignoresZero;

    /** {@code single} is false for a list or a map as a whole. */
    ValueRules(FieldDescriptor field, FieldRules rules, boolean single) {
        boolean holdsMessage = single && field.getJavaType() == FieldDescriptor.JavaType.MESSAGE;
        this.inner = holdsMessage && !Types.isFreeForm(field.getMessageType()) ? field.getMessageType() : null;
        this.ignoresZero = rules.getIgnore() == Ignore.IGNORE_IF_ZERO_VALUE;
        if (rules.getCelExpressionCount() > 0
                || rules.getIgnore() == Ignore.IGNORE_ALWAYS
                || (inner != null && inner.getFullName().startsWith("google."))) {
            throw new Undecided();
        }
        rules.getCelList().forEach(rule -> checks.add(new Check(rule, "")));
        switch (rules.getTypeCase()) {
            case STRING -> addStandard(rules.getString());
            case INT32 -> addStandard(rules.getInt32());
            case UINT32 -> addStandard(rules.getUint32());
            case INT64 -> addStandard(rules.getInt64());
            case UINT64 -> addStandard(rules.getUint64());
            case BOOL -> addStandard(rules.getBool());
            case REPEATED -> addStandard(rules.getRepeated());
            case MAP -> addStandard(rules.getMap());
            case ENUM -> addStandard(rules.getEnum());
            case TYPE_NOT_SET -> {}
            default -> throw new Undecided();
        }
    }

    /**
     * Each standard rule, like each predefined one, carries its own CEL in its options. The one that does not,
     * {@code defined_only}, cannot be broken by what the binder reads.
     */
    private void addStandard(Message rules) {
        if (!rules.getUnknownFields().asMap().isEmpty()) {
            throw new Undecided();
        }
        Draft values = new Draft(rules.getDescriptorForType());
        rules.getAllFields().forEach((rule, value) -> {
            if (!rule.isExtension()) {
                values.set(rule, value);
            }
            rule.getOptions()
                    .getExtension(ValidateProto.predefined)
                    .getCelList()
                    .forEach(cel -> checks.add(new Check(cel, values)));
        });
    }

    boolean isEmpty() {
        return checks.isEmpty() && inner == null;
    }

    boolean ignoresZero() {
        return ignoresZero;
    }

    void run(Object value, Trail trail) {
        for (Check check : checks) {
            check.run(value, trail);
        }
        if (inner != null) {
            QuickRules.of(inner).run((Draft) value, trail);
        }
    }
}
