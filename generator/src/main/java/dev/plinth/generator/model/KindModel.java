package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import dev.plinth.core.kind.Kind;
import dev.plinth.v1.Metadata;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A kind as its proto declares it. It is a {@link Kind} too, so that the real reader can check its example.
 *
 * @param later the later versions, the oldest first, each as if it were a kind of its own
 */
public record KindModel(
        String name, Descriptor specType, Descriptor outputs, Optional<Descriptor> configType, List<KindModel> later)
        implements Kind {
    /** Such as {@code v1}. */
    public String version() {
        return Layout.version(file());
    }

    public FileDescriptor file() {
        return specType.getFile();
    }

    public String folder() {
        return Layout.folder(file());
    }

    public String javaPackage() {
        return Layout.javaPackage(file());
    }

    /** The path of a class of its {@code module} package. */
    public String moduleSource(String className) {
        return folder() + "/src/main/java/" + javaPackage().replace('.', '/') + "/module/" + className + ".java";
    }

    /** The parts of a stack input that hold messages, by key. */
    public Map<String, Descriptor> sections() {
        Map<String, Descriptor> sections =
                new TreeMap<>(Map.of("metadata", Metadata.getDescriptor(), "spec", specType));
        configType.ifPresent(type -> sections.put("providerConfig", type));
        return sections;
    }

    @Override
    public String owner() {
        return Layout.owner(file());
    }

    @Override
    public String provider() {
        return Layout.provider(file());
    }

    @Override
    public List<String> aliases() {
        return options().getAliasesList();
    }

    @Override
    public Message spec() {
        return DynamicMessage.getDefaultInstance(specType);
    }

    @Override
    public Optional<Message> providerConfig() {
        return configType.map(DynamicMessage::getDefaultInstance);
    }
}
