package dev.plinth.core.load.manifests;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.ForeignSecrets;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import java.util.List;
import java.util.Optional;

/** Works out a document's kind from its {@code kind} and {@code apiVersion}. */
final class KindChoice {
    /** What every one of our API versions starts with. */
    static final String ANY_VERSION = LaterVersion.GROUP + "v";

    private final Envelope envelope;
    private final Diagnostics problems;

    KindChoice(Envelope envelope, Diagnostics problems) {
        this.envelope = envelope;
        this.problems = problems;
    }

    /** Whether it is plainly some other tool's document, such as a Kubernetes object. */
    boolean isForeign(Kinds kinds) {
        String version = text("apiVersion");
        boolean shapedLikeOurs = version.isEmpty()
                && (envelope.find("kind").isPresent() || envelope.find("spec").isPresent());
        return !isOurs(version) && !shapedLikeOurs && kinds.named(text("kind")).isEmpty();
    }

    boolean isEncrypted() {
        return ForeignSecrets.toolOf(text("kind")).isPresent();
    }

    /** Whether it is meant as one of ours, if perhaps mistyped. */
    static boolean isOurs(String apiVersion) {
        return apiVersion.contains("plinth") || Planton.providerOf(apiVersion).isPresent();
    }

    /** With {@code onlyKind}, the document goes to the one module that {@code kinds} holds. */
    Optional<Kind> choose(Kinds kinds, boolean onlyKind) {
        Node.Entry entry = envelope.find("kind").orElse(null);
        if (entry == null && onlyKind) {
            Kind kind = ownOf(kinds);
            problems.warning(
                    Code.MISSING_FIELD, start(), "kind", "kind is missing", "Add 'kind: " + kind.name() + "'.");
            return Optional.of(kind);
        }
        if (entry == null) {
            problems.error(
                    Code.MISSING_FIELD,
                    start(),
                    "kind",
                    "kind is missing",
                    "Add it; `plinth kinds` lists the choices.");
            return Optional.empty();
        }
        String name = text("kind");
        Optional<Kind> kind = kinds.find(name).filter(found -> !(onlyKind && found instanceof Blueprint));
        if (kind.isPresent() || slipped(entry)) {
            return kind;
        }
        Span span = entry.value().span();
        if (onlyKind) {
            String own = ownOf(kinds).name();
            problems.error(
                    Code.WRONG_KIND,
                    span,
                    "kind",
                    "this module deploys " + own + ", not " + Excerpt.quote(name),
                    kinds.find(name).isPresent()
                            ? "An instance of a blueprint is several stacks. Deploy it with `plinth up`, or each child that `plinth build` prints."
                            : "Correct the kind, or run Pulumi in the folder of that kind's module.");
        } else {
            problems.add(kinds.unknown(name, span, "kind"));
        }
        return kind;
    }

    private static Kind ownOf(Kinds kinds) {
        return kinds.all().stream()
                .filter(kind -> !(kind instanceof Blueprint))
                .findFirst()
                .orElseThrow();
    }

    /** For a manifest with errors, whose fields may be those of another owner's kind of the same name. */
    void suggestNamesake(Kinds kinds, Kind kind) {
        kinds.betterFor(
                        kind,
                        envelope.section("spec") instanceof Node.Mapping spec
                                ? spec.entries().stream().map(Node.Entry::name).toList()
                                : List.of())
                .ifPresent(other -> problems.warning(
                        Code.WRONG_KIND,
                        envelope.find("kind").map(entry -> entry.value().span()).orElseGet(this::start),
                        "kind",
                        "this is read as " + kind.qualifiedName() + ", but its fields are those of "
                                + other.qualifiedName(),
                        "If that is meant, write 'kind: " + other.qualifiedName() + "'."));
    }

    /** Nothing for the kind's first version. */
    Optional<LaterVersion> chooseVersion(Kind kind) {
        String written = text("apiVersion");
        if (written.equals(Manifest.API_VERSION)) {
            return Optional.empty();
        }
        Optional<LaterVersion> later = kind.laterVersions().stream()
                .filter(version -> version.apiVersion().equals(written))
                .findFirst();
        if (later.isEmpty()) {
            checkApiVersion(kind);
        }
        return later;
    }

    private void checkApiVersion(Kind kind) {
        String hint = "Write 'apiVersion: " + Manifest.API_VERSION + "'"
                + kind.laterVersions().stream()
                        .map(later -> " or '" + later.apiVersion() + "'")
                        .collect(joining())
                + ".";
        Node.Entry entry = envelope.find("apiVersion").orElse(null);
        String version = text("apiVersion");
        if (entry == null) {
            problems.warning(Code.MISSING_FIELD, start(), "apiVersion", "apiVersion is missing", hint);
        } else if (Planton.providerOf(version).filter(kind.provider()::equals).isEmpty() && !slipped(entry)) {
            String message = Excerpt.quote(version) + " is not an API version of " + kind.name();
            problems.error(Code.API_VERSION, entry.value().span(), "apiVersion", message, hint);
        }
    }

    private boolean slipped(Node.Entry entry) {
        Optional<Diagnostic> slip = entry.value() instanceof Node.Scalar scalar
                ? ScalarMistakes.in(scalar, entry::name)
                : Optional.of(Diagnostic.error(
                        Code.WRONG_TYPE,
                        entry.key().span(),
                        entry.name(),
                        entry.name() + " must be text, but this is "
                                + entry.value().describe(),
                        "Write one value."));
        slip.ifPresent(problems::add);
        return slip.isPresent();
    }

    private String text(String section) {
        return envelope.find(section)
                .map(entry -> entry.value() instanceof Node.Scalar scalar ? scalar.text() : "")
                .orElse("");
    }

    private Span start() {
        return FieldPath.ROOT.locate(envelope.flattened()).key();
    }
}
