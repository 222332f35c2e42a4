package dev.plinth.core.rules;

import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.ExtensionRegistry;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that protos add to {@code buf.validate}'s own, such as {@code dns_label}. */
public final class PredefinedRules {
    private PredefinedRules() {}

    /** Those that a file declares or imports, at any depth. */
    public static Set<FieldDescriptor> knownTo(FileDescriptor file) {
        return withImports(file).stream()
                .flatMap(each -> Stream.concat(each.getExtensions().stream(), nestedIn(each.getMessageTypes())))
                .filter(extension ->
                        extension.getContainingType().getFile().getPackage().equals("buf.validate"))
                .collect(Collectors.toUnmodifiableSet());
    }

    public static ExtensionRegistry registryOf(Collection<FieldDescriptor> rules) {
        ExtensionRegistry registry = ExtensionRegistry.newInstance();
        for (FieldDescriptor rule : rules) {
            if (rule.getJavaType() == FieldDescriptor.JavaType.MESSAGE) {
                registry.add(rule, DynamicMessage.getDefaultInstance(rule.getMessageType()));
            } else {
                registry.add(rule);
            }
        }
        return registry;
    }

    public static List<Rule> expressionsOf(FieldDescriptor rule) {
        return rule.getOptions().getExtension(ValidateProto.predefined).getCelList();
    }

    static Set<FileDescriptor> withImports(FileDescriptor file) {
        Set<FileDescriptor> files = new HashSet<>();
        collect(file, files);
        return files;
    }

    private static void collect(FileDescriptor file, Set<FileDescriptor> files) {
        if (files.add(file)) {
            file.getDependencies().forEach(imported -> collect(imported, files));
        }
    }

    private static Stream<FieldDescriptor> nestedIn(List<Descriptor> types) {
        return types.stream()
                .flatMap(type -> Stream.concat(type.getExtensions().stream(), nestedIn(type.getNestedTypes())));
    }
}
