package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.OptionsProto;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the kinds among the protos, and reports those that are declared wrongly. */
public final class Catalog {
    private static final String SPEC = "Spec";

    private final Protos protos;
    private final Settings settings;
    private final Diagnostics problems;
    private final List<FileDescriptor> files = new ArrayList<>();
    private final List<KindModel> kinds = new ArrayList<>();
    private final Kinds byName;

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
        Map<String, List<KindModel>> versions = new LinkedHashMap<>();
        for (FileDescriptor file :
                files.stream().sorted(ProtoPackage.OLDEST_FIRST).toList()) {
            findKind(file)
                    .ifPresent(kind -> versions.computeIfAbsent(
                                    kind.qualifiedName() + " " + kind.folder(), any -> new ArrayList<>())
                            .add(kind));
        }
        Map<String, KindModel> taken = new HashMap<>();
        versions.values().forEach(all -> register(withLater(all), taken));
        this.byName = new Kinds(kinds);
    }

    public List<FileDescriptor> ownFiles() {
        return files.stream().filter(settings::owns).toList();
    }

    public List<FileDescriptor> sharedFiles() {
        return files.stream().filter(file -> !Layout.holdsKind(file)).toList();
    }

    /** Each in its first version. */
    public List<KindModel> ownKinds() {
        return kinds.stream().filter(kind -> settings.owns(kind.file())).toList();
    }

    /** The outputs that the own protos declare, in every version. */
    public Set<Descriptor> ownOutputs() {
        return ownKinds().stream()
                .flatMap(kind -> Stream.concat(Stream.of(kind), kind.later().stream()))
                .map(KindModel::outputs)
                .collect(Collectors.toSet());
    }

    public List<String> kindNames() {
        return kinds.stream().map(KindModel::name).distinct().sorted().toList();
    }

    /** What an own proto means by a kind's name or alias, which may have its owner before it. */
    public Optional<KindModel> find(String name) {
        return ownFiles().stream().findFirst().flatMap(own -> find(name, own));
    }

    /** The same for a declaration in any owner's proto. */
    public Optional<KindModel> find(String name, GenericDescriptor declaration) {
        return byName.findFrom(declaration, name)
                .filter(kind -> KindNames.of(kind).contains(KindNames.bare(name)))
                .map(KindModel.class::cast);
    }

    private Optional<KindModel> findKind(FileDescriptor file) {
        List<Descriptor> specs = Protos.messagesIn(file).stream()
                .filter(type -> type.getOptions().hasExtension(OptionsProto.kind))
                .toList();
        specs.stream()
                .skip(1)
                .forEach(second ->
                        refuse(second, "this file holds a kind already", "Give each kind a file of its own."));
        if (specs.isEmpty()) {
            return Optional.empty();
        }
        Descriptor spec = specs.get(0);
        if (!spec.getName().matches("[A-Z][A-Za-z0-9]{0,62}" + SPEC) || spec.getContainingType() != null) {
            refuse(
                    spec,
                    "a kind's spec must be a top-level message named <Kind>Spec",
                    "The kind takes its name from it.");
            return Optional.empty();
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
            return Optional.of(new KindModel(name, spec, outputs, configOf(file), List.of()));
        }
        return Optional.empty();
    }

    private KindModel withLater(List<KindModel> versions) {
        KindModel first = versions.get(0);
        for (int i = 1; i < versions.size(); i++) {
            if (versions.get(i).version().equals(versions.get(i - 1).version())) {
                refuseNamesake(versions.get(i), first.name(), versions.get(i - 1));
            } else if (settings.owns(first.file())) {
                new VersionChecks(first, versions.get(i), this::refuse).run();
            }
        }
        return new KindModel(
                first.name(),
                first.specType(),
                first.outputs(),
                first.configType(),
                List.copyOf(versions.subList(1, versions.size())));
    }

    /** Another owner's kind may have the same name. {@code taken} holds this owner's names, folders and Java packages. */
    private void register(KindModel kind, Map<String, KindModel> taken) {
        kinds.add(kind);
        if (!settings.owns(kind.file())) {
            return;
        }
        Stream.of(kind.folder(), kind.javaPackage())
                .flatMap(place -> Stream.ofNullable(taken.putIfAbsent("in " + place, kind)))
                .toList()
                .forEach(other -> refuse(
                        kind.specType(),
                        "this kind would share its folder or Java package with " + other.name(),
                        "Rename the file."));
        for (String name : KindNames.of(kind)) {
            KindModel other = taken.putIfAbsent(Names.fold(name), kind);
            if (other != null) {
                refuseNamesake(kind, name, other);
            }
        }
    }

    private void refuseNamesake(KindModel kind, String name, KindModel other) {
        refuse(
                kind.specType(),
                "two kinds are named " + name + "; the other is at " + protos.span(other.specType()),
                kind.version().equals(other.version())
                        ? "Rename one. Case, hyphens and underscores do not tell kinds apart."
                        : "Rename one. For a later version of that kind, keep its provider and its file's name.");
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
