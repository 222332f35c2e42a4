package dev.plinth.core.rules;

import build.buf.protovalidate.Config;
import build.buf.protovalidate.Validator;
import build.buf.protovalidate.ValidatorFactory;
import build.buf.protovalidate.exceptions.ValidationException;
import build.buf.validate.Violation;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.schema.Draft;
import dev.plinth.v1.RulesProto;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs {@code buf.validate} rules with protovalidate. */
public final class Evaluation {
    /** Starting CEL takes long, so files that know the same predefined rules share a validator. */
    private static final Map<Set<FieldDescriptor>, Validator> BY_RULES = new ConcurrentHashMap<>();

    private static final Map<FileDescriptor, Validator> BY_FILE = new ConcurrentHashMap<>();

    private Evaluation() {}

    /** One that knows only Plinth's predefined rules. */
    public static ValidatorFactory.ValidatorBuilder newValidator() {
        return newValidator(RulesProto.getDescriptor());
    }

    /** One for the messages of this file. */
    public static ValidatorFactory.ValidatorBuilder newValidator(FileDescriptor file) {
        return newValidator(PredefinedRules.knownTo(file));
    }

    private static ValidatorFactory.ValidatorBuilder newValidator(Set<FieldDescriptor> predefined) {
        return ValidatorFactory.newBuilder()
                .withConfig(Config.newBuilder()
                        .setExtensionRegistry(PredefinedRules.registryOf(predefined))
                        .build());
    }

    public static List<Violation> violations(Message message) throws ValidationException {
        Validator validator =
                BY_FILE.computeIfAbsent(message.getDescriptorForType().getFile(), Evaluation::validatorFor);
        return validator.validate(message).getViolations().stream()
                .map(found -> found.toProto())
                .toList();
    }

    private static Validator validatorFor(FileDescriptor file) {
        Set<FieldDescriptor> known = PredefinedRules.knownTo(file);
        Set<FieldDescriptor> plinths = Set.copyOf(RulesProto.getDescriptor().getExtensions());
        return BY_RULES.computeIfAbsent(
                plinths.containsAll(known) ? plinths : known,
                rules -> newValidator(rules).build());
    }

    /** @deprecated The draft is not needed. */
    @Deprecated
    public static List<Violation> violations(Draft draft, Message message) throws ValidationException {
        return violations(message);
    }
}
