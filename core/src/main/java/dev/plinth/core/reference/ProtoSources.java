package dev.plinth.core.reference;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.DescriptorProtos.SourceCodeInfo;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.api.Internal;
import dev.plinth.v1.Metadata;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The comment and the position that protoc has noted for each declaration of some protos. */
@Internal
public final class ProtoSources {
    private static final String CORE = "/META-INF/plinth/protos.binpb";
    private static final Supplier<ProtoSources> OF_CORE = Suppliers.memoize(ProtoSources::readCore);

    private final Map<String, Map<List<Integer>, SourceCodeInfo.Location>> locations = new HashMap<>();

    public ProtoSources(List<FileDescriptorProto> protos) {
        for (FileDescriptorProto proto : protos) {
            Map<List<Integer>, SourceCodeInfo.Location> byPath = new HashMap<>();
            proto.getSourceCodeInfo()
                    .getLocationList()
                    .forEach(location -> byPath.putIfAbsent(location.getPathList(), location));
            locations.put(proto.getName(), byPath);
        }
    }

    /** That of any message or field of {@code plinth/v1}, which core's jar holds. */
    public static String commentInCore(GenericDescriptor declaration) {
        return OF_CORE.get().comment(declaration);
    }

    private static ProtoSources readCore() {
        try (InputStream in = requireNonNull(Metadata.class.getResourceAsStream(CORE), CORE)) {
            return new ProtoSources(FileDescriptorSet.parseFrom(in).getFileList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The comment before a message or a field, or else after it, on one line. */
    public String comment(GenericDescriptor declaration) {
        return location(declaration)
                .map(found ->
                        found.getLeadingComments().isBlank() ? found.getTrailingComments() : found.getLeadingComments())
                .orElse("")
                .strip()
                .replaceAll("[\\s\\p{Cntrl}]+", " ");
    }

    public Optional<SourceCodeInfo.Location> location(GenericDescriptor declaration) {
        return Optional.ofNullable(locations
                .getOrDefault(declaration.getFile().getName(), Map.of())
                .get(path(declaration)));
    }

    /** The field numbers and indexes that lead to a declaration in descriptor.proto's terms. */
    private static List<Integer> path(GenericDescriptor declaration) {
        if (declaration instanceof FieldDescriptor field) {
            return append(path(field.getContainingType()), 2, field.getIndex());
        }
        if (declaration instanceof Descriptor message) {
            Descriptor outer = message.getContainingType();
            return outer == null ? List.of(4, message.getIndex()) : append(path(outer), 3, message.getIndex());
        }
        return List.of(FileDescriptorProto.PACKAGE_FIELD_NUMBER);
    }

    private static List<Integer> append(List<Integer> path, int field, int index) {
        return Stream.concat(path.stream(), Stream.of(field, index)).toList();
    }
}
