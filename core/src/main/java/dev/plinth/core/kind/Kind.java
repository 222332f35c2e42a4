package dev.plinth.core.kind;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.KindOptions;
import dev.plinth.v1.OptionsProto;
import java.util.List;
import java.util.Optional;

/** A type of resource. The generator writes one for each kind's proto and registers it as a service. */
public interface Kind {
    String name();

    /** Who wrote it: {@code plinth}, or the start of a company's proto packages, such as {@code com.acme}. */
    default String owner() {
        return spec().getDescriptorForType().getFile().getPackage().replaceFirst("\\..*", "");
    }

    /** Such as {@code com.acme.Widget}. It tells kinds of one name apart. */
    default String qualifiedName() {
        return owner() + "." + name();
    }

    /** Such as {@code kubernetes}. */
    String provider();

    /** Other names that a manifest may use. */
    List<String> aliases();

    /** The empty spec. Its classes load on first use, so listing kinds stays cheap. */
    Message spec();

    Descriptor outputs();

    /** The empty {@code providerConfig}, where the provider takes one. */
    Optional<Message> providerConfig();

    /** The versions after that of {@link #spec}, the oldest first. */
    default List<LaterVersion> laterVersions() {
        return List.of();
    }

    /** Checks what rules cannot state. It runs only on a manifest that has passed its rules. */
    default void check(Manifest manifest, Findings findings) {}

    /** Judges the changes between two specs that {@code destroys} cannot. It runs only with {@code change_checks}. */
    default void checkChange(Message before, Message after, Verdicts verdicts) {}

    /** Its names in stack config, version files and environments. The first is the usual one. */
    default List<String> moduleNames() {
        return options().getModuleNamesCount() > 0
                ? options().getModuleNamesList()
                : List.of(Names.kebab(name().replaceFirst("(?i)^" + provider() + "(?=.)", ""))
                        .replace('-', '_'));
    }

    default KindOptions options() {
        return spec().getDescriptorForType().getOptions().getExtension(OptionsProto.kind);
    }
}
