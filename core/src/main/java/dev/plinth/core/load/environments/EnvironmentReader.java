package dev.plinth.core.load.environments;

import com.google.common.base.Suppliers;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.expression.KindOutputs;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.kind.ProviderInputs;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.EnvironmentSettings;
import dev.plinth.v1.ProviderDefaults;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads an environment's file and checks every key and value against its kind, though required fields may be absent. */
public final class EnvironmentReader {
    /** The blocks that the first release had keep their message. Any other comes from a {@code ProviderInput}. */
    private static final List<String> RELEASED_BLOCKS = ProviderDefaults.getDescriptor().getFields().stream()
            .map(FieldDescriptor::getName)
            .toList();

    private static final String EXTENDS = "extends";
    private static final List<String> SETTINGS = List.of(EXTENDS, "abstract", Variables.KEY);

    private final Kinds kinds;
    private final Diagnostics problems;
    private final boolean knowsEveryKind;
    private final Supplier<KindOutputs> outputs = Suppliers.memoize(this::listOutputs);

    /** Unless {@code knowsEveryKind}, as in a single module's program, the entries of other kinds are passed over. */
    public EnvironmentReader(Kinds kinds, boolean knowsEveryKind, Diagnostics problems) {
        this.kinds = kinds;
        this.knowsEveryKind = knowsEveryKind;
        this.problems = problems;
    }

    /** Of the kinds that it knows. Every environment shares them. */
    KindOutputs outputs() {
        return outputs.get();
    }

    private KindOutputs listOutputs() {
        Map<String, Supplier<Descriptor>> byKind = new TreeMap<>();
        for (Kind kind : kinds.all()) {
            for (String name : KindNames.of(kind)) {
                kinds.find(name).ifPresent(meant -> byKind.put(name, meant::outputs));
            }
        }
        kinds.all().forEach(kind -> byKind.putIfAbsent(KindNames.inExpressions(kind), kind::outputs));
        return new KindOutputs(byKind, knowsEveryKind);
    }

    /** For one that is read by itself, and so has no base to extend. Nothing after an error. */
    public Optional<Environment> read(String name, Source source) {
        return read(name, source, base -> {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    base.span(),
                    EXTENDS,
                    "no other environment is at hand here",
                    "Remove extends.");
            return Optional.empty();
        });
    }

    /** {@code bases} gives the one that it extends, or reports why it cannot. */
    Optional<Environment> read(String name, Source source, Function<Node.Scalar, Optional<Environment>> bases) {
        int errors = problems.errorCount();
        Node document = Documents.parseOne(source, problems).orElseGet(() -> new Node.Mapping(source.at(0), List.of()));
        Map<Kind, List<Layer>> layers = new LinkedHashMap<>();
        List<Node.Entry> providers = new ArrayList<>();
        List<Node.Entry> general = new ArrayList<>();
        Map<String, Message> blocks = new TreeMap<>();
        Kusion kusion = new Kusion(problems);
        for (Node.Entry entry : entries(document, FieldPath.ROOT, key -> key.equals("module") ? "modules" : key)) {
            if (entry.name().matches("modules?")) {
                readModules(name, entry, layers, kusion);
            } else if (SETTINGS.contains(entry.name())) {
                general.add(entry);
            } else if (Kusion.SECTIONS.contains(entry.name())) {
                kusion.read(entry);
            } else if (RELEASED_BLOCKS.contains(entry.name())) {
                providers.add(entry);
            } else if (!entry.name().startsWith("x-")) {
                readBlock(entry).ifPresent(block -> blocks.put(entry.name(), block));
            }
        }
        EnvironmentSettings settings =
                bind(EnvironmentSettings.getDefaultInstance(), new Node.Mapping(document.span(), general));
        Environment own = new Environment(
                name,
                bind(ProviderDefaults.getDefaultInstance(), kusion.addTo(new Node.Mapping(document.span(), providers))),
                blocks,
                layers,
                Variables.of(name, document, problems),
                List.of(name),
                settings.getAbstract());
        FieldPath.Place named = FieldPath.ROOT.key(EXTENDS).locate(document);
        // A template's unset variable must not drop the base, and its locks with it.
        if (named.value() instanceof Node.Scalar base && base.isNull()) {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    named.key(),
                    EXTENDS,
                    "extends is empty",
                    "Name an environment, or remove it.");
        }
        Optional<Environment> whole = named.value() instanceof Node.Scalar base && !base.isNull()
                ? bases.apply(base).map(found -> Inheritance.extend(found, own, document))
                : Optional.of(own);
        return whole.filter(any -> problems.errorCount() == errors);
    }

    private <M extends Message> M bind(M prototype, Node object) {
        Binder binder = new Binder(object, new Keys(List.of(), Map.of()), problems);
        M message = binder.bind(prototype, object, FieldPath.ROOT);
        binder.checkRules();
        return message;
    }

    private Optional<Message> readBlock(Node.Entry entry) {
        Map<String, Message> known = ProviderInputs.environmentBlocks(kinds.all());
        Message empty = known.get(entry.name());
        if (empty == null) {
            entry.value().hide();
            List<String> keys = Stream.of(List.of("modules"), SETTINGS, RELEASED_BLOCKS, known.keySet())
                    .flatMap(Collection::stream)
                    .toList();
            // A module's own program does not know the other providers.
            if (knowsEveryKind || Suggestions.nearest(entry.name(), keys).isPresent()) {
                problems.add(new Keys(List.of(), Map.of())
                        .stray(entry, FieldPath.ROOT, keys)
                        .problem());
            }
            return Optional.empty();
        }
        Binder binder = new Binder(
                new Node.Mapping(entry.key().span(), List.of(entry)), new Keys(List.of(), Map.of()), problems);
        Message block =
                entry.value().isNull() ? empty : binder.bind(empty, entry.value(), FieldPath.ROOT.key(entry.name()));
        binder.checkRules();
        return Optional.of(block);
    }

    private void readModules(String environment, Node.Entry modules, Map<Kind, List<Layer>> layers, Kusion kusion) {
        FieldPath path = FieldPath.ROOT.key(modules.name());
        for (Node.Entry module : entries(
                withoutNamesakes(modules.value()),
                path,
                key -> kinds.findModule(Kusion.moduleName(key))
                        .map(kinds::nameOf)
                        .orElse(Kusion.moduleName(key)))) {
            String name = Kusion.moduleName(module.name());
            Optional<Kind> own = kinds.findModule(name);
            Kind kind = kindOf(module.name(), kinds).orElse(null);
            if (kind == null) {
                module.value().hide();
                reportUnknown(module, path.key(module.name()), kusion);
                continue;
            }
            List<Layer> ofKind = layers.computeIfAbsent(kind, any -> new ArrayList<>());
            readModule(new BlockReader(environment, problems), kind, module.value(), path.key(module.name()))
                    .forEach(layer -> ofKind.add(layer.forVariant(own.isPresent() ? "" : name)));
            ofKind.sort(Comparator.comparing(Layer::isPatcher)
                    .thenComparing(layer -> !layer.variant().isEmpty()));
        }
    }

    /** A module's own program knows no other kind. Where its kind is named with its owner, the bare name is another owner's. */
    private Node withoutNamesakes(Node modules) {
        if (knowsEveryKind || !(modules instanceof Node.Mapping object)) {
            return modules;
        }
        Map<Boolean, List<Node.Entry>> own = object.entries().stream()
                .filter(entry -> kinds.findModule(entry.name()).isPresent())
                .collect(Collectors.partitioningBy(entry -> kinds.all().stream()
                        .anyMatch(kind -> Stream.concat(KindNames.of(kind).stream(), kind.moduleNames().stream())
                                .anyMatch(name -> KindNames.isQualified(entry.name(), kind.owner(), name)))));
        List<Node.Entry> kept = new ArrayList<>(object.entries());
        if (!own.getOrDefault(true, List.of()).isEmpty()) {
            own.getOrDefault(false, List.of()).forEach(entry -> entry.value().hide());
            kept.removeAll(own.getOrDefault(false, List.of()));
        }
        return new Node.Mapping(object.span(), kept);
    }

    /** The kind that a key under {@code modules} is for. */
    public static Optional<Kind> kindOf(String key, Kinds kinds) {
        String name = Kusion.moduleName(key);
        return kinds.findModule(name)
                .or(() -> kinds.all().stream()
                        .filter(other -> variantsOf(other).contains(name))
                        .findFirst());
    }

    private static List<String> variantsOf(Kind kind) {
        return kind.options().getForeignInputs().getVariantsList();
    }

    private void reportUnknown(Node.Entry module, FieldPath path, Kusion kusion) {
        if (!knowsEveryKind) {
            return;
        }
        String name = Kusion.moduleName(module.name());
        Optional<String> near = Suggestions.nearest(
                name,
                kinds.all().stream()
                        .flatMap(kind -> Stream.of(List.of(kind.name()), kind.moduleNames(), variantsOf(kind))
                                .flatMap(List::stream))
                        .toList());
        if (Kusion.hasModule(name) || (Kusion.isPackaged(module) && near.isEmpty())) {
            kusion.warnOfLacking(module, path);
            return;
        }
        problems.error(
                Code.UNKNOWN_KIND,
                module.key().span(),
                path.toString(),
                kinds.complaint(module.name()),
                near.filter(meant -> kinds.named(meant).isEmpty()
                                && !Names.fold(meant).equals(Names.fold(name)))
                        .map(Suggestions::didYouMean)
                        .orElseGet(() -> kinds.hint(name)));
    }

    private List<Layer> readModule(BlockReader reader, Kind kind, Node module, FieldPath path) {
        List<Node.Entry> blocks = entries(module, path, key -> key);
        Node.Entry configs = blocks.stream()
                .filter(block -> block.name().equals("configs"))
                .findFirst()
                .orElse(null);
        List<Node.Entry> direct = new ArrayList<>();
        for (Node.Entry other : blocks) {
            String here = path.key(other.name()).toString();
            // Without configs, one of the two alone is an input that has slipped out of its block.
            if (other.name().matches("path|version")
                    && (configs != null || (other.value() instanceof Node.Scalar && isOnlyPackaging(blocks)))) {
                problems.warning(
                        Code.NO_EFFECT,
                        other.key().span(),
                        here,
                        "Kusion's " + other.name() + " of a module has no effect: modules come with Plinth",
                        "Remove it.");
            } else if (configs == null) {
                direct.add(other);
            } else if (!other.equals(configs)) {
                other.value().hide();
                problems.error(
                        Code.MISPLACED_FIELD,
                        other.key().span(),
                        here,
                        Excerpt.quote(other.name()) + " belongs under configs",
                        "Move it there.");
            }
        }
        FieldPath holder = configs == null ? path : path.key("configs");
        return (configs == null ? direct : entries(configs.value(), holder, key -> key))
                .stream()
                        .sorted(Comparator.comparing(block -> !block.name().equals(Layer.DEFAULT)))
                        .flatMap(block -> reader.read(kind, block, holder.key(block.name())).stream())
                        .toList();
    }

    private static boolean isOnlyPackaging(List<Node.Entry> blocks) {
        List<String> values = blocks.stream()
                .filter(block ->
                        block.value() instanceof Node.Scalar && !block.value().isNull())
                .map(Node.Entry::name)
                .sorted()
                .toList();
        return values.equals(List.of("path", "version"));
    }

    private List<Node.Entry> entries(Node node, FieldPath path, UnaryOperator<String> identity) {
        return new Entries(problems).of(node, path, identity);
    }
}
