package dev.plinth.generator.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import build.buf.validate.ValidateProto;
import com.google.common.base.Suppliers;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.ExtensionRegistry;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Struct;
import com.google.protobuf.WrappersProto;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorRequest;
import dev.plinth.core.reference.ProtoSources;
import dev.plinth.core.rules.PredefinedRules;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.v1.EnvelopeProto;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.RulesProto;
import dev.plinth.v1.TypesProto;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The protos of a request, with the comment and the position of each declaration. */
public final class Protos {
    /** Parse a request with these, or its options stay unknown bytes. */
    public static final ExtensionRegistry EXTENSIONS = extensions();

    private final Map<String, FileDescriptor> files = new LinkedHashMap<>();
    private final ProtoSources declarations;
    private final Map<String, Source> sources = new HashMap<>();
    private final Supplier<Map<String, List<FileDescriptor>>> byJavaPackage =
            Suppliers.memoize(() -> files().stream().collect(groupingBy(Layout::javaPackage)));
    private final CodeGeneratorRequest request;
    private final Settings settings;

    public Protos(CodeGeneratorRequest request, Settings settings) {
        this.request = request;
        this.settings = settings;
        this.declarations = new ProtoSources(request.getProtoFileList());
        // Messages are only of one type if they share a descriptor, so those that core has compiled are used as they
        // are.
        Map<String, FileDescriptor> compiled = new HashMap<>();
        Stream.of(
                        EnvelopeProto.getDescriptor(),
                        TypesProto.getDescriptor(),
                        Struct.getDescriptor().getFile(),
                        WrappersProto.getDescriptor())
                .forEach(file -> index(file, compiled));
        for (FileDescriptorProto proto : request.getProtoFileList()) {
            files.put(
                    proto.getName(),
                    compiled.containsKey(proto.getName()) ? compiled.get(proto.getName()) : link(proto));
        }
    }

    /** By name. */
    public List<FileDescriptor> files() {
        return files.values().stream()
                .sorted(Comparator.comparing(FileDescriptor::getName))
                .toList();
    }

    /** Those whose classes are in this Java package. */
    public List<FileDescriptor> filesOf(String javaPackage) {
        return byJavaPackage.get().getOrDefault(javaPackage, List.of());
    }

    /** The comment before a message or a field, or else after it, on one line. */
    public String comment(GenericDescriptor declaration) {
        return declarations.comment(declaration);
    }

    public Span span(GenericDescriptor declaration) {
        Source source = sources.computeIfAbsent(declaration.getFile().getName(), this::read);
        return declarations
                .location(declaration)
                .map(found -> source.at(source.lineStart(found.getSpan(0) + 1) + found.getSpan(1)))
                .orElseGet(() -> source.at(0));
    }

    /** Every file, with the Java names that a provider's protos leave to the generator. */
    public FileDescriptorSet withJavaOptions() {
        FileDescriptorSet.Builder set = FileDescriptorSet.newBuilder();
        for (FileDescriptorProto proto : request.getProtoFileList()) {
            FileDescriptor file = requireNonNull(files.get(proto.getName()));
            FileDescriptorProto.Builder named = proto.toBuilder();
            if (Layout.isUnderProvider(file)) {
                named.getOptionsBuilder()
                        .setJavaPackage(Layout.javaPackage(file))
                        .setJavaOuterClassname(Layout.outerClass(file))
                        .setJavaMultipleFiles(true);
            }
            set.addFile(named);
        }
        return set.build();
    }

    /** The messages of a file at any depth, but for the entries of maps. */
    public static List<Descriptor> messagesIn(FileDescriptor file) {
        List<Descriptor> messages = new ArrayList<>(file.getMessageTypes());
        for (int i = 0; i < messages.size(); i++) {
            messages.addAll(messages.get(i).getNestedTypes());
        }
        messages.removeIf(message -> message.getOptions().getMapEntry());
        return messages;
    }

    private Source read(String file) {
        String name = Settings.PROTO_FOLDER + "/" + file;
        try {
            return Source.of(name, Files.readString(settings.root().resolve(name)));
        } catch (IOException e) {
            return Source.of(name, "");
        }
    }

    /** The request was parsed with Plinth's predefined rules only, so a file that knows others is parsed again. */
    private FileDescriptor link(FileDescriptorProto proto) {
        FileDescriptor file = build(proto);
        Set<FieldDescriptor> rules = PredefinedRules.knownTo(file);
        if (RulesProto.getDescriptor().getExtensions().containsAll(rules)) {
            return file;
        }
        ExtensionRegistry registry = PredefinedRules.registryOf(rules);
        ValidateProto.registerAllExtensions(registry);
        OptionsProto.registerAllExtensions(registry);
        try {
            return build(FileDescriptorProto.parseFrom(proto.toByteString(), registry));
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalArgumentException(proto.getName() + ": " + e.getMessage(), e);
        }
    }

    private FileDescriptor build(FileDescriptorProto proto) {
        try {
            return FileDescriptor.buildFrom(
                    settings.withOwner(proto),
                    proto.getDependencyList().stream().map(files::get).toArray(FileDescriptor[]::new));
        } catch (DescriptorValidationException e) {
            throw new IllegalArgumentException(proto.getName() + ": " + e.getMessage(), e);
        }
    }

    private static void index(FileDescriptor file, Map<String, FileDescriptor> byName) {
        byName.put(file.getName(), file);
        file.getDependencies().forEach(dependency -> index(dependency, byName));
    }

    private static ExtensionRegistry extensions() {
        ExtensionRegistry registry = ExtensionRegistry.newInstance();
        ValidateProto.registerAllExtensions(registry);
        OptionsProto.registerAllExtensions(registry);
        RulesProto.registerAllExtensions(registry);
        return registry;
    }
}
