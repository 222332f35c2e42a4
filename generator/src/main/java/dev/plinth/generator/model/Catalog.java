package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.OptionsProto;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the kinds among the protos, and reports those that are declared wrongly. */
public final class Catalog {
    private static final String SPEC = "Spec";

    private final Protos protos;
    private final Settings settings;
    private final Diagnostics problems;
    private final List<FileDescriptor> files = new ArrayList<>();
    private final Map<String, KindModel> kinds = new LinkedHashMap<>();

    public Catalog(Protos protos, Settings settings, Diagnostics problems) {
        this.protos = protos;
        this.settings = settings;
        this.problems = problems;
        for (FileDescriptor file : protos.files()) {
            if (Layout.isUnderProvider(file) && Layout.stem(file).matches("[a-z][a-z0-9]*(_[a-z0-9]+)*")) {
                files.add(file);
            } else if (settings.owns(file) || Layout.holdsKind(file)) {
                refuse(
                        file,
                        "a proto needs a package like " + settings.ownPackage() + ".PROVIDER.v1 or "
                                + settings.ownPackage() + ".PROVIDER.KIND.v1, and a lower_snake_case file name",
                        "Its module's folder is named after both.");
            }
        }
        // Ours come last, so that a clash with a built-in kind is reported in the file that can be changed.
        files.stream().sorted(Comparator.comparing(settings::owns)).forEach(this::findKind);
    }

    public List<FileDescriptor> ownFiles() {
        return files.stream().filter(settings::owns).toList();
    }

    public List<FileDescriptor> sharedFiles() {
        return files.stream().filter(file -> !Layout.holdsKind(file)).toList();
    }

    public List<KindModel> ownKinds() {
        return kinds.values().stream()
                .distinct()
                .filter(kind -> settings.owns(kind.file()))
                .toList();
    }

    public List<String> kindNames() {
        return kinds.values().stream().map(KindModel::name).distinct().sorted().toList();
    }

    public Optional<KindModel> find(String name) {
        return Optional.ofNullable(kinds.get(Names.fold(name)))
                .filter(kind -> kind.name().equals(name));
    }

    private void findKind(FileDescriptor file) {
        List<Descriptor> specs = Protos.messagesIn(file).stream()
                .filter(type -> type.getOptions().hasExtension(OptionsProto.kind))
                .toList();
        specs.stream()
                .skip(1)
                .forEach(second ->
                        refuse(second, "this file holds a kind already", "Give each kind a file of its own."));
        if (specs.isEmpty()) {
            return;
        }
        Descriptor spec = specs.get(0);
        if (!spec.getName().matches("[A-Z][A-Za-z0-9]{0,62}" + SPEC) || spec.getContainingType() != null) {
            refuse(
                    spec,
                    "a kind's spec must be a top-level message named <Kind>Spec",
                    "The kind takes its name from it.");
            return;
        }
        String name = spec.getName().substring(0, spec.getName().length() - SPEC.length());
        Descriptor outputs = file.findMessageTypeByName(name + "Outputs");
        if (outputs == null) {
            refuse(spec, "there is no message " + name + "Outputs in this file", "Add it, even if it is empty.");
        } else if (Layout.folder(file).equals(Layout.commonFolder(file))) {
            refuse(spec, "a kind's file cannot be named common.proto", "That folder holds the provider's shared code.");
        } else if (Layout.stem(file).equals("target")) {
            refuse(
                    spec,
                    "a kind's file cannot be named target.proto",
                    "Folders of that name hold build output, and `make clean` deletes them.");
        } else {
            register(new KindModel(name, spec, outputs, configOf(file)));
        }
    }

    private void register(KindModel kind) {
        for (KindModel other : ownKinds()) {
            if (other.folder().equals(kind.folder()) || other.javaPackage().equals(kind.javaPackage())) {
                refuse(
                        kind.specType(),
                        "this kind would share its folder or Java package with " + other.name(),
                        "Rename the file.");
            }
        }
        for (String name :
                Stream.concat(Stream.of(kind.name()), kind.aliases().stream()).toList()) {
            KindModel other = kinds.putIfAbsent(Names.fold(name), kind);
            if (other != null) {
                refuse(
                        kind.specType(),
                        "two kinds are named " + name + "; the other is at " + protos.span(other.specType()),
                        "Rename one. Case, hyphens and underscores do not tell kinds apart.");
            }
        }
    }

    /** The owner's own message for the provider, or else Plinth's, or else any. */
    private Optional<Descriptor> configOf(FileDescriptor kindFile) {
        String provider = Layout.provider(kindFile);
        List<Descriptor> configs = sharedFiles().stream()
                .filter(file -> Layout.provider(file).equals(provider))
                .flatMap(file -> file.getMessageTypes().stream())
                .filter(type -> type.getOptions().getExtension(OptionsProto.providerConfig))
                .toList();
        List<Descriptor> nearest = Stream.of(Layout.owner(kindFile), "plinth")
                .map(owner -> configs.stream()
                        .filter(type -> Layout.owner(type.getFile()).equals(owner))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(configs);
        nearest.stream()
                .skip(1)
                .forEach(second -> refuse(second, provider + " has a provider_config message already", "Keep one."));
        return nearest.stream().findFirst();
    }

    private void refuse(GenericDescriptor declaration, String message, String hint) {
        problems.error(Code.INVALID_SPEC, protos.span(declaration), "", message, hint);
    }
}
