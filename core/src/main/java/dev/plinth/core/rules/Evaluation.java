package dev.plinth.core.rules;

import build.buf.protovalidate.Config;
import build.buf.protovalidate.Validator;
import build.buf.protovalidate.ValidatorFactory;
import build.buf.protovalidate.exceptions.CompilationException;
import build.buf.protovalidate.exceptions.ValidationException;
import build.buf.validate.Violation;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import dev.plinth.core.schema.Draft;
import dev.plinth.core.schema.Types;
import dev.plinth.v1.RulesProto;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs {@code buf.validate} rules with protovalidate. */
public final class Evaluation {
    /** What a file's messages need of a validator. Starting CEL takes long, so files that need the same share one. */
    private record Needs(Set<FieldDescriptor> predefined, boolean wrappers) {
        static Needs of(FileDescriptor file) {
            Set<FieldDescriptor> known = PredefinedRules.knownTo(file);
            Set<FieldDescriptor> plinths = Set.copyOf(RulesProto.getDescriptor().getExtensions());
            return new Needs(
                    plinths.containsAll(known) ? plinths : known,
                    PredefinedRules.withImports(file).stream()
                            .flatMap(each -> each.getMessageTypes().stream())
                            .anyMatch(Types::isWrapper));
        }

        ValidatorFactory.ValidatorBuilder builder() {
            return ValidatorFactory.newBuilder()
                    .withConfig(Config.newBuilder()
                            .setExtensionRegistry(PredefinedRules.registryOf(predefined))
                            // protovalidate's rules in Java fail on a wrapper in a list or a map, and those in CEL do
                            // not.
                            .setEnableNativeRules(!wrappers)
                            .build());
        }
    }

    private static final Map<Needs, Validator> BY_NEEDS = new ConcurrentHashMap<>();
    private static final Map<FileDescriptor, Validator> BY_FILE = new ConcurrentHashMap<>();

    private Evaluation() {}

    /** One that knows only Plinth's predefined rules. */
    public static ValidatorFactory.ValidatorBuilder newValidator() {
        return newValidator(RulesProto.getDescriptor());
    }

    /** One for the messages of this file. */
    public static ValidatorFactory.ValidatorBuilder newValidator(FileDescriptor file) {
        return Needs.of(file).builder();
    }

    public static List<Violation> violations(Message message) throws ValidationException {
        return validatorOf(message.getDescriptorForType()).validate(message).getViolations().stream()
                .map(found -> found.toProto())
                .toList();
    }

    /** Compiles all the rules of a type, which otherwise happens as they are first needed. */
    public static void compile(Descriptor type) throws CompilationException {
        try {
            var unused = validatorOf(type).validate(DynamicMessage.getDefaultInstance(type));
        } catch (CompilationException e) {
            throw e;
        } catch (ValidationException ofTheEmptyMessage) {
            // Its rules have compiled.
        }
    }

    private static Validator validatorOf(Descriptor type) {
        return BY_FILE.computeIfAbsent(
                type.getFile(),
                file -> BY_NEEDS.computeIfAbsent(
                        Needs.of(file), needs -> needs.builder().build()));
    }

    /** @deprecated The draft is not needed. */
    @Deprecated
    public static List<Violation> violations(Draft draft, Message message) throws ValidationException {
        return violations(message);
    }
}
