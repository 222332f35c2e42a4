package dev.plinth.core.config;

import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.DottedKeys;
import dev.plinth.core.syntax.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A stack's config sorted by what each key is about, whatever its prefix and whether it is nested or dotted. */
final class Sections {
    static final List<String> VERSIONS = List.of("default_versions", "versions");
    static final List<String> GLOBAL = List.of("compliance", "metadata");

    private final Kinds kinds;
    private final Diagnostics problems;
    private final Set<String> providers;
    private final Span start;
    private final Map<String, Node.Entry> byName = new TreeMap<>();

    Sections(StackFile config, Kinds kinds, Diagnostics problems) {
        this.kinds = kinds;
        this.problems = problems;
        this.start = config.start();
        this.providers = kinds.all().stream().map(Kind::provider).collect(Collectors.toSet());
        List<Node.Entry> known = config.entries().stream()
                .flatMap(entry -> rename(entry, config.project()).stream())
                .toList();
        for (Node.Entry section :
                DottedKeys.expand(new Node.Mapping(start, known)).entries()) {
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

    /** The entry under its section's usual name, or nothing after a warning. */
    private Optional<Node.Entry> rename(Node.Entry entry, String project) {
        int colon = entry.name().indexOf(':');
        String prefix = entry.name().substring(0, colon);
        String key = entry.name().substring(colon + 1);
        String head = key.replaceFirst("\\..*", "");
        if (prefix.equals("pulumi")) {
            return Optional.empty();
        }
        if (providers.contains(prefix) && !prefix.equals(project)) {
            entry.value().hide();
            problems.warning(
                    Code.NO_EFFECT,
                    entry.key().span(),
                    entry.name(),
                    Excerpt.quote(entry.name()) + " configures Pulumi's default provider, which is not used",
                    "Settings go under " + prefix + ", as in --path " + prefix
                            + ".KEY, and credentials in environment variables.");
            return Optional.empty();
        }
        List<String> settings = Stream.of(VERSIONS, GLOBAL, providersWithConfig())
                .flatMap(List::stream)
                .toList();
        Optional<String> section = kinds.findModule(head)
                .map(kind -> kinds.findModule(kind.moduleNames().get(0)).isPresent()
                        ? kind.moduleNames().get(0)
                        : kind.name())
                .or(() -> settings.stream()
                        .filter(name -> Names.fold(name).equals(Names.fold(head)))
                        .findFirst());
        if (section.isEmpty()) {
            entry.value().hide();
            String hint = Suggestions.nearest(head, settings)
                    .map(name -> "Did you mean '" + name + "'?")
                    .orElseGet(() -> kinds.moduleHint(head));
            problems.warning(
                    Code.UNKNOWN_KIND,
                    entry.key().span(),
                    head,
                    "unknown module " + Excerpt.quote(head) + "; nothing is deployed for it",
                    hint);
        }
        return section.map(name -> entry.named(name + key.substring(head.length()))
                .with(key.equals(head) ? opened(entry.value()) : entry.value()));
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
