package dev.plinth.core.rules;

import build.buf.validate.FieldPathElement;
import build.buf.validate.Violation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an evaluation stands in a message, and what it has found. */
final class Trail {
    private final List<Violation> found = new ArrayList<>();
    private final List<String> fields = new ArrayList<>();
    private final List<@Nullable Object> subscripts = new ArrayList<>();
    private final Object[] slots = new Object[CelParser.SLOTS];
    private boolean forKey;

    /** The subscript is an {@code Integer} index, a map's key, or null. */
    void enter(String field, @Nullable Object subscript, boolean key) {
        fields.add(field);
        subscripts.add(subscript);
        forKey = key;
    }

    void leave() {
        fields.remove(fields.size() - 1);
        subscripts.remove(subscripts.size() - 1);
        forKey = false;
    }

    Object[] slots(Object value, Object rules) {
        slots[0] = value;
        slots[1] = rules;
        return slots;
    }

    void report(String id, String message) {
        Violation.Builder violation =
                Violation.newBuilder().setRuleId(id).setMessage(message).setForKey(forKey);
        for (int i = 0; i < fields.size(); i++) {
            FieldPathElement.Builder step =
                    violation.getFieldBuilder().addElementsBuilder().setFieldName(fields.get(i));
            if (subscripts.get(i) instanceof Integer index) {
                step.setIndex(index);
            } else if (subscripts.get(i) != null) {
                step.setStringKey((String) subscripts.get(i));
            }
        }
        found.add(violation.build());
    }

    List<Violation> found() {
        return found;
    }
}
