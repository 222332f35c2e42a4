package dev.plinth.core.rules;

import static java.util.Objects.requireNonNull;

import build.buf.protovalidate.exceptions.ExecutionException;
import build.buf.protovalidate.exceptions.ValidationException;
import build.buf.validate.FieldPathElement;
import build.buf.validate.Rule;
import build.buf.validate.Violation;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import dev.plinth.core.schema.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a message's CEL rules one at a time. protovalidate stops at the first that it cannot evaluate, and says neither
 * where that was nor what else is wrong, so this is the slow way for such a message.
 */
public final class SeparateRules {
    /** A rule that is broken, or that has a {@code failure}. */
    public record Finding(Violation violation, Optional<RuleFailure> failure) {}

    private static final Map<Descriptor, MarkedTypes> KNOWN = new ConcurrentHashMap<>();

    private SeparateRules() {}

    public static List<Finding> run(Message message) throws ValidationException {
        MarkedTypes types = KNOWN.computeIfAbsent(message.getDescriptorForType(), MarkedTypes::new);
        Message copy = Draft.parse(message.toByteString(), DynamicMessage.getDefaultInstance(types.root()));
        List<Finding> findings = new ArrayList<>();
        for (Violation place : Evaluation.violations(copy)) {
            Optional<MarkedTypes.Probe> probe = types.probeFor(place.getRuleId());
            if (probe.isPresent()) {
                findings.addAll(run(probe.get(), valueAt(place, copy), place));
            } else {
                findings.add(new Finding(place, Optional.empty()));
            }
        }
        return findings;
    }

    private static List<Finding> run(MarkedTypes.Probe probe, Object value, Violation place)
            throws ValidationException {
        try {
            return Evaluation.violations(probe.holding(value)).stream()
                    // The rules inside the value are run at their own places.
                    .filter(found -> found.getField().getElementsCount() == 1
                            && probe.rules().stream()
                                    .anyMatch(rule -> rule.getId().equals(found.getRuleId())))
                    .map(found -> new Finding(
                            place.toBuilder()
                                    .setRuleId(found.getRuleId())
                                    .setMessage(found.getMessage())
                                    .build(),
                            Optional.empty()))
                    .toList();
        } catch (ExecutionException e) {
            String said = String.valueOf(e.getMessage());
            Rule rule = probe.rules().stream()
                    .filter(each -> said.startsWith("error evaluating " + each.getId() + ":"))
                    .findFirst()
                    .orElseThrow(() -> e);
            return List.of(new Finding(
                    place.toBuilder().setRuleId(rule.getId()).clearMessage().build(),
                    Optional.of(RuleFailure.of(rule, said))));
        }
    }

    private static Object valueAt(Violation place, Message root) {
        Object here = root;
        Object key = root;
        for (FieldPathElement step : place.getField().getElementsList()) {
            Message holder = (Message) here;
            FieldDescriptor field = holder.getDescriptorForType().findFieldByNumber(step.getFieldNumber());
            here = holder.getField(field);
            if (step.hasIndex()) {
                here = ((List<?>) here).get((int) step.getIndex());
            } else if (step.getSubscriptCase() != FieldPathElement.SubscriptCase.SUBSCRIPT_NOT_SET) {
                FieldDescriptor keys = field.getMessageType().getField(0);
                Object wanted = keyOf(step, keys);
                key = wanted;
                here = ((List<?>) here)
                        .stream()
                                .map(Message.class::cast)
                                .filter(entry -> entry.getField(keys).equals(wanted))
                                .findFirst()
                                .orElseThrow()
                                .getField(field.getMessageType().getField(1));
            }
        }
        return place.getForKey() ? key : here;
    }

    private static Object keyOf(FieldPathElement step, FieldDescriptor keys) {
        Object key = step.getField(requireNonNull(step.getOneofFieldDescriptor(
                FieldPathElement.getDescriptor().getRealOneofs().get(0))));
        return keys.getJavaType() == FieldDescriptor.JavaType.INT ? (Object) ((Long) key).intValue() : key;
    }
}
