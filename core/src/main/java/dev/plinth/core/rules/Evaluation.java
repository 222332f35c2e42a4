package dev.plinth.core.rules;

import build.buf.protovalidate.Config;
import build.buf.protovalidate.Validator;
import build.buf.protovalidate.ValidatorFactory;
import build.buf.protovalidate.exceptions.ValidationException;
import build.buf.validate.Violation;
import com.google.protobuf.ExtensionRegistry;
import com.google.protobuf.Message;
import dev.plinth.core.schema.Draft;
import dev.plinth.v1.RulesProto;
import java.util.List;

/** Runs {@code buf.validate} rules: quickly where that is certain, and otherwise with protovalidate. */
public final class Evaluation {
    /** With this system property, as in every test, both are run and any difference is a failure. */
    private static final boolean COMPARES = Boolean.getBoolean("plinth.compareFastPaths");

    /** A class of its own, so that CEL starts only on first use. */
    private static final class Full {
        static final Validator VALIDATOR = newValidator().build();

        static List<Violation> violations(Message message) throws ValidationException {
            return VALIDATOR.validate(message).getViolations().stream()
                    .map(found -> found.toProto())
                    .toList();
        }
    }

    private Evaluation() {}

    public static ValidatorFactory.ValidatorBuilder newValidator() {
        ExtensionRegistry predefined = ExtensionRegistry.newInstance();
        RulesProto.registerAllExtensions(predefined);
        return ValidatorFactory.newBuilder()
                .withConfig(Config.newBuilder().setExtensionRegistry(predefined).build());
    }

    /** The message is the one that was made from the draft. */
    public static List<Violation> violations(Draft draft, Message message) throws ValidationException {
        List<Violation> quick = QuickRules.violations(draft).orElse(null);
        if (quick == null) {
            return Full.violations(message);
        }
        if (COMPARES && !summary(quick).equals(summary(Full.violations(message)))) {
            throw new AssertionError("the quick rules found " + summary(quick) + ", but protovalidate "
                    + summary(Full.violations(message)));
        }
        return quick;
    }

    /** All that a diagnostic is made from. */
    private static List<String> summary(List<Violation> violations) {
        return violations.stream()
                .map(violation -> List.of(
                                violation.getRuleId(),
                                violation.getMessage(),
                                violation.getForKey(),
                                violation.getField().getElementsList().stream()
                                        .map(step -> step.getFieldName()
                                                + (step.hasIndex() ? step.getIndex() : "")
                                                + step.getStringKey())
                                        .toList())
                        .toString())
                .sorted()
                .toList();
    }
}
