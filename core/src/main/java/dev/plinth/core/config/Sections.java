package dev.plinth.core.config;

import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.DottedKeys;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stack's config sorted by what each key is about, whatever its prefix and whether it is nested or dotted. */
final class Sections {
    static final List<String> VERSIONS = List.of("default_versions", "versions");
    static final List<String> GLOBAL = List.of("compliance", "metadata");

    private final Kinds kinds;
    private final Diagnostics problems;
    private final Set<String> providers;
    private final Span start;
    private final Map<String, Node.Entry> byName = new TreeMap<>();
    private final List<Node.Entry> ofDefaultProviders = new ArrayList<>();

    Sections(StackFile config, Kinds kinds, Diagnostics problems) {
        this.kinds = kinds;
        this.problems = problems;
        this.start = config.start();
        this.providers = kinds.all().stream().map(Kind::provider).collect(Collectors.toSet());
        Map<Boolean, List<Node.Entry>> byOrigin =
                config.entries().stream().collect(Collectors.partitioningBy(Sections::isProjectDefault));
        Node.Mapping all = over(
                read(byOrigin.getOrDefault(true, List.of()), config.project()),
                read(byOrigin.getOrDefault(false, List.of()), config.project()));
        for (Node.Entry section : withNestedModules(withProviderKeys(all)).entries()) {
            Node.Entry first = byName.putIfAbsent(section.name(), section);
            if (first != null) {
                section.value().hide();
                problems.add(Keys.repeated(first, section, FieldPath.ROOT.key(section.name())));
            }
        }
    }

    Optional<Node.Entry> find(String name) {
        return Optional.ofNullable(byName.get(name))
                .filter(entry -> !entry.value().isNull());
    }

    /** Those of these sections that are there, as one object. */
    Node.Mapping only(List<String> names) {
        return new Node.Mapping(
                start, names.stream().flatMap(name -> find(name).stream()).toList());
    }

    /** By their usual names. */
    Map<Kind, Node.Entry> modules() {
        Map<Kind, Node.Entry> modules = new LinkedHashMap<>();
        byName.forEach((name, entry) -> kinds.findModule(name).ifPresent(kind -> modules.put(kind, entry)));
        return modules;
    }

    /** A provider's block, unless a module has that name. */
    Optional<Node.Entry> ofProvider(String provider) {
        return find(provider).filter(any -> kinds.findModule(provider).isEmpty());
    }

    /** Reports the keys for Pulumi's default providers that nothing has taken. One that chooses an account stops its provider's modules. */
    void reportDefaultProviders(Set<String> providersInUse) {
        for (Node.Entry entry : ofDefaultProviders) {
            String[] parts = entry.name().split(":", 2);
            entry.value().hide();
            Diagnostic problem = Diagnostic.error(
                    Code.NO_EFFECT,
                    entry.key().span(),
                    entry.name(),
                    Excerpt.quote(entry.name()) + " configures Pulumi's default provider, which is not used",
                    "Settings go under " + parts[0] + ", as in --path " + parts[0]
                            + ".KEY, and credentials in environment variables.");
            boolean isRepeat = find(parts[0])
                    .filter(section -> isSameText(
                            FieldPath.parse(parts[1]).locate(section.value()).value(), entry.value()))
                    .isPresent();
            problems.add(
                    providersInUse.contains(parts[0]) && Kargo.choosesTarget(parts[1], List.of()) && !isRepeat
                            ? problem
                            : problem.asWarning());
        }
    }

    private static boolean isProjectDefault(Node.Entry entry) {
        return PulumiProject.isItsFile(entry.key().span().source());
    }

    /** The keys of one file. */
    private Node.Mapping read(List<Node.Entry> entries, String project) {
        List<Node.Entry> known = new ArrayList<>();
        List<Node.Entry> early = new ArrayList<>();
        for (Node.Entry entry : entries) {
            String[] parts = entry.name().split(":", 2);
            if (providers.contains(parts[0]) && !parts[0].equals(project)) {
                ofDefaultProviders.add(entry);
            } else if (!parts[0].equals("pulumi") && !early.addAll(Kargo.ofEarlyKey(parts[1], entry))) {
                rename(entry.named(parts[1])).ifPresent(known::add);
            }
        }
        Node.Mapping all = expand(known);
        for (Node.Entry entry :
                early.stream().filter(given -> !given.value().isNull()).toList()) {
            all = over(expand(List.of(entry)), all);
            FieldPath.Place chosen = FieldPath.parse(entry.name()).locate(all);
            if (!entry.name().endsWith(".distribution") && !isSameText(chosen.value(), entry.value())) {
                problems.error(
                        Code.CONFLICTING_FIELDS,
                        entry.key().span(),
                        entry.name(),
                        "this key of Kargo's stands for " + entry.name() + ", and " + chosen.key()
                                + " gives that another value",
                        "Keep one of them.");
            }
        }
        return all;
    }

    /** Where a value is set. A later one beats an earlier. */
    private enum Origin {
        UNSET,
        PROJECT,
        STACK;

        static Origin of(Node value, Node place) {
            if (value.isNull()
                    || (value instanceof Node.Scalar text && text.text().isEmpty())) {
                return UNSET;
            }
            return PulumiProject.isItsFile(place.span().source()) ? PROJECT : STACK;
        }
    }

    private static boolean isSameText(@Nullable Node node, Node other) {
        return node instanceof Node.Scalar one
                && other instanceof Node.Scalar two
                && one.text().equals(two.text());
    }

    /** Takes such keys as {@code kubernetes:context} for {@code kubernetes.context}, unless the stack sets that. */
    private Node.Mapping withProviderKeys(Node.Mapping sections) {
        Node.Mapping all = sections;
        for (Node.Entry entry : List.copyOf(ofDefaultProviders)) {
            String path = entry.name().replace(':', '.');
            if (!path.matches("kubernetes\\.(context|kubeconfig)|aws\\.profile")
                    || !(path.startsWith(Kargo.BLOCK)
                            || all.find(path.replaceFirst("\\..*", "")).isPresent())) {
                continue;
            }
            Node set = FieldPath.parse(path).locate(all).value();
            Origin ofSection = set == null ? Origin.UNSET : Origin.of(set, set);
            int order = Origin.of(entry.value(), entry.key()).compareTo(ofSection);
            if (ofSection == Origin.UNSET || order > 0) {
                ofDefaultProviders.remove(entry);
                Node.Mapping given = expand(List.of(entry.named(path)));
                all = set == null ? over(given, all) : over(all, given);
            } else if (order < 0) {
                ofDefaultProviders.remove(entry);
            }
        }
        return all;
    }

    /** Konductor's later files hold their modules inside the provider's block, which has a switch for them all. */
    private Node.Mapping withNestedModules(Node.Mapping sections) {
        if (!(sections.find(Kargo.BLOCK).map(Node.Entry::value).orElse(null) instanceof Node.Mapping block)) {
            return sections;
        }
        Map<Boolean, List<Node.Entry>> parts = block.entries().stream()
                .filter(entry -> !entry.name().equals(ModuleSection.ENABLED))
                .collect(Collectors.partitioningBy(this::isNestedModule));
        List<Node.Entry> nested = parts.getOrDefault(true, List.of());
        Node.Mapping rest =
                sections.with(Kargo.BLOCK, new Node.Mapping(block.span(), parts.getOrDefault(false, List.of())));
        Optional<Node.Entry> enabled = block.find(ModuleSection.ENABLED);
        ModuleSection.Switch state = ModuleSection.readSwitch(
                enabled,
                nested,
                FieldPath.ROOT.key(Kargo.BLOCK),
                sections.find(Kargo.BLOCK).orElseThrow().key().span(),
                problems);
        if (state == ModuleSection.Switch.OFF) {
            Node off = new Node.Mapping(block.span(), enabled.stream().toList());
            return over(
                    expand(nested.stream()
                            .filter(module -> kinds.findModule(module.name()).isPresent())
                            .flatMap(module -> rename(module.with(off)).stream())
                            .toList()),
                    rest);
        }
        if (state != ModuleSection.Switch.ON) {
            return rest;
        }
        Map<Boolean, List<Node.Entry>> byOrigin = Stream.concat(
                        rest.entries().stream(), nested.stream().flatMap(module -> rename(module).stream()))
                .collect(Collectors.partitioningBy(Sections::isProjectDefault));
        return over(expand(byOrigin.getOrDefault(true, List.of())), expand(byOrigin.getOrDefault(false, List.of())));
    }

    private boolean isNestedModule(Node.Entry entry) {
        return entry.value() instanceof Node.Mapping object
                && (object.find(ModuleSection.ENABLED).isPresent()
                        || kinds.findModule(entry.name()).isPresent()
                        || Kargo.insteadOf(entry.name()).isPresent());
    }

    private Node.Mapping expand(List<Node.Entry> entries) {
        return DottedKeys.expand(new Node.Mapping(start, entries), problems);
    }

    private static Node.Mapping over(Node.Mapping weaker, Node.Mapping stronger) {
        return (Node.Mapping) Merge.freeForm(weaker, stronger);
    }

    /** The entry under its section's usual name, or nothing once it has been reported. */
    private Optional<Node.Entry> rename(Node.Entry entry) {
        String key = entry.name();
        String head = key.replaceFirst("\\..*", "");
        List<String> settings = Stream.of(VERSIONS, GLOBAL, providersWithConfig())
                .flatMap(List::stream)
                .toList();
        Optional<String> section = kinds.findModule(head)
                .map(kinds::moduleNameOf)
                .or(() -> settings.stream()
                        .filter(name -> Names.fold(name).equals(Names.fold(head)))
                        .findFirst());
        if (section.isEmpty()) {
            entry.value().hide();
            reportUnknown(entry, head, settings);
        }
        return section.map(name -> entry.named(name + key.substring(head.length()))
                .with(key.equals(head) ? opened(entry.value()) : entry.value()));
    }

    private void reportUnknown(Node.Entry entry, String head, List<String> settings) {
        Optional<String> near = Suggestions.nearest(head, settings);
        Stream<String> inside = entry.value() instanceof Node.Mapping object
                ? object.entries().stream().map(Node.Entry::name)
                : Stream.of(entry.name().replaceFirst(".*\\.", ""));
        if (Kargo.choosesTarget(head, List.of("kubecontext", "kubeconfig"))
                || ((near.filter(providers::contains).isPresent() || head.matches("k8s|kube"))
                        && inside.anyMatch(key -> Kargo.choosesTarget(key, List.of())))) {
            problems.error(
                    Code.UNKNOWN_FIELD,
                    entry.key().span(),
                    head,
                    "unknown key " + Excerpt.quote(head) + ", which may be meant to choose a cluster or an account",
                    "Write kubernetes.context, kubernetes.kubeconfig or aws.profile. Credentials go in environment variables.");
            return;
        }
        problems.warning(
                Code.UNKNOWN_KIND,
                entry.key().span(),
                head,
                "unknown module " + Excerpt.quote(head) + "; nothing is deployed for it",
                Kargo.insteadOf(head)
                        .or(() -> near.map(Suggestions::didYouMean))
                        .orElseGet(() -> kinds.moduleHint(head)));
    }

    private List<String> providersWithConfig() {
        return kinds.all().stream()
                .filter(kind -> kind.providerConfig().isPresent())
                .map(Kind::provider)
                .distinct()
                .toList();
    }

    /** Without --path, `pulumi config set` stores an object as JSON text. */
    private static Node opened(Node value) {
        if (!(value instanceof Node.Scalar text) || !text.text().startsWith("{")) {
            return value;
        }
        return Documents.parseOne(Source.of("config", text.text()), new Diagnostics())
                .map(object -> object.at(text.span()))
                .orElse(value);
    }
}
