package dev.plinth.lsp.names;

import com.google.common.collect.Lists;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.BlockReader;
import dev.plinth.core.load.environments.EnvironmentReader;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.lsp.syntax.Document;
import dev.plinth.lsp.syntax.Field;
import dev.plinth.lsp.syntax.Site;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.ReferenceChoice;
import dev.plinth.v1.Selector;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells which keys and texts of a document have names in them. */
public final class SiteNames {
    static final String POLICY_TESTS = "plinth.v1.PolicySpec.Rule.tests";
    private static final Set<String> VARIABLES =
            Set.of("plinth.v1.ProjectSettings.vars", "plinth.v1.EnvironmentSettings.vars");

    private final Site site;
    private final Site holder;
    private final Kinds kinds;
    private final ProjectNames project;
    private final CelNames cel;

    public SiteNames(Site site) {
        this.site = site;
        this.holder = site.parent().orElse(site);
        this.kinds = site.document().kinds();
        this.project = new ProjectNames(kinds);
        this.cel = new CelNames(site, project);
    }

    public Optional<Reading> ofKey() {
        if (holdsInputs(holder)) {
            return defining(cel.fieldsOfInput());
        }
        if (holder.outwards().anyMatch(outer -> VARIABLES.contains(outer.memberId()))) {
            return variable();
        }
        return switch (holder.key().isPresent() ? holder.memberId() : "") {
            case "plinth.v1.BlueprintSpec.outputs" ->
                site.document().kind().map(ProjectNames::outputs).flatMap(SiteNames::defining);
            case "plinth.v1.BlueprintSpec.manifests" -> defining(childIds());
            case "modules" ->
                EnvironmentReader.kindOf(site.keyText(), kinds)
                        .flatMap(kind -> referring(only(new Symbol.KindName(kind))));
            // Only a blueprint's fields are defined in the project.
            default ->
                site.field()
                        .filter(field -> field.kind()
                                .filter(version -> version.kind() instanceof Blueprint)
                                .isPresent())
                        .filter(field -> !field.id().startsWith("plinth.v1."))
                        .flatMap(field -> referring(only(new Symbol.FieldName(field))));
        };
    }

    public Optional<Reading> ofValue() {
        if (site.keyText().equals(Expression.KEY) || site.keyText().equals("$when")) {
            return Optional.of(new Reading(
                    cel.all(),
                    site.keyText().equals(Expression.KEY) ? Reading.Syntax.TEMPLATE : Reading.Syntax.CEL,
                    false));
        }
        return switch (site.memberId().replaceFirst("^plinth\\.v1\\.", "")) {
            case "kind",
                    "ValueFrom.kind",
                    "ReferenceTarget.kind",
                    "BlueprintSpec.Child.kind",
                    "PolicySpec.Rule.kinds" -> referring(project.allKinds());
            case "BlueprintSpec.kind" -> defining(project.allKinds());
            case "Metadata.name" ->
                site.document().sort() == Document.Sort.MANIFEST
                        ? site.document().kind().map(project::manifests).flatMap(SiteNames::defining)
                        : Optional.empty();
            case "ValueFrom.name" -> referring(manifestsReferredTo(holder));
            case "ValueFrom.field_path" ->
                kindReferredTo(holder).map(kind -> new Reading(valuesOf(kind), Reading.Syntax.PATH, false));
            case "ReferenceTarget.output" ->
                holder.textAt("kind")
                        .flatMap(kinds::find)
                        .map(ProjectNames::outputs)
                        .flatMap(SiteNames::referring);
            case "Metadata.depends_on" -> Optional.of(new Reading(dependencies(), Reading.Syntax.SLASHED, false));
            case "Metadata.env",
                    "Metadata.environments",
                    "ValueFrom.env",
                    "EnvironmentSettings.extends",
                    "PolicySpec.environments",
                    "PolicySpec.Example.env" -> referring(ProjectNames.environments());
            case BlockReader.NAME_SELECTOR ->
                kindOfBlock().map(project::manifests).flatMap(SiteNames::referring);
            case BlockReader.LOCKED ->
                kindOfBlock().map(kind -> new Reading(ProjectNames.spec(kind), Reading.Syntax.PATH, false));
            case "BlueprintSpec.Rule.field" ->
                Optional.of(new Reading(cel.fieldsOfInput(), Reading.Syntax.PATH, false));
            case "PolicySpec.Rule.each", "PolicySpec.Rule.field" ->
                Optional.of(new Reading(cel.all(), Reading.Syntax.PATH, false));
            case "BlueprintSpec.Child.when",
                    "BlueprintSpec.Child.for_each",
                    "BlueprintSpec.Child.key",
                    "BlueprintSpec.Rule.expression",
                    "PolicySpec.Rule.when",
                    "PolicySpec.Rule.expression" -> Optional.of(new Reading(cel.all(), Reading.Syntax.CEL, false));
            default -> selected().flatMap(SiteNames::referring);
        };
    }

    /** The manifests that a reference in this field reads by default. */
    public Optional<Namespace> defaultTargets() {
        return defaultKindAt(site).map(project::manifests);
    }

    static boolean holdsInputs(Site object) {
        return object.memberId().matches("plinth\\.v1\\.BlueprintSpec\\.(inputs|Input\\.fields)");
    }

    private Optional<Reading> variable() {
        List<Site> above = holder.outwards()
                .takeWhile(outer -> !VARIABLES.contains(outer.memberId()))
                .toList();
        return above.stream().allMatch(outer -> outer.key().isPresent())
                ? defining(ProjectNames.variables(
                        Lists.reverse(above).stream().map(Site::keyText).toList()))
                : Optional.empty();
    }

    private Namespace childIds() {
        Namespace inCel = cel.children(false);
        return new Namespace(
                id -> inCel.find(id.replace('-', '_')),
                index -> site.document().at("spec.manifests").stream()
                        .flatMap(children -> children instanceof Node.Mapping object
                                ? object.entries().stream().map(Node.Entry::name)
                                : Stream.empty()));
    }

    /** A bare name that is also the manifest's own means another's. */
    private Namespace dependencies() {
        String text = site.value() instanceof Node.Scalar scalar ? scalar.text() : "";
        Document own = site.document();
        return text.contains("/")
                ? project.allKinds()
                : childIds()
                        .or(project.manifests(
                                kind -> !(text.equals(own.name()) && own.kind().equals(Optional.of(kind)))));
    }

    private Namespace manifestsReferredTo(Site reference) {
        return kindReferredTo(reference).map(project::manifests).orElseGet(() -> project.manifests(any -> true));
    }

    private Optional<Kind> kindReferredTo(Site reference) {
        Optional<String> written = reference.textAt("kind");
        return written.isPresent()
                ? written.flatMap(kinds::find)
                : reference.parent().flatMap(this::defaultKindAt);
    }

    private Optional<Kind> defaultKindAt(Site value) {
        Optional<Site> named = value.outwards()
                .filter(outer -> outer.key().isPresent() && outer.field().isPresent())
                .findFirst();
        return named.flatMap(Site::field).map(Field::property).flatMap(property -> {
            ReferenceChoice choice = property.options().getRefersBy();
            return named.flatMap(Site::parent)
                    .flatMap(object -> object.textAt(choice.getField()))
                    .map(chosen -> choice.getTargetsMap().get(chosen))
                    .or(() -> Optional.of(property.options().getRefersTo()))
                    .flatMap(target -> kinds.findFrom(property.field(), target.getKind()));
        });
    }

    private static Namespace valuesOf(Kind kind) {
        Namespace outputs =
                Namespace.word("outputs", "What it gives once it is deployed.", () -> ProjectNames.outputs(kind));
        Namespace offered = Namespace.word("status", "status.outputs has its outputs.", () -> outputs)
                .or(CelNames.manifestOf(List.of(kind)));
        return offered.or(outputs).or(ProjectNames.outputs(kind)).listing(offered.listing());
    }

    /** For the name in a message such as {@code targetCluster}. */
    private Optional<Namespace> selected() {
        Site object = site.form().shape().isPresent() ? site : holder;
        return object.form()
                .shape()
                .filter(shape -> shape.type().getOptions().hasExtension(OptionsProto.selector))
                .flatMap(shape -> {
                    Selector selector = shape.type().getOptions().getExtension(OptionsProto.selector);
                    return site.filled()
                            .filter(property ->
                                    shape.find(selector.getNameField()).equals(Optional.of(property)))
                            .map(any -> object.textAt(selector.getKindField())
                                    .flatMap(kinds::find)
                                    .map(project::manifests)
                                    .orElseGet(() -> project.manifests(kind -> Shape.of(kind.outputs())
                                            .find(selector.getOutput())
                                            .isPresent())));
                });
    }

    private Optional<Kind> kindOfBlock() {
        return site.spec().flatMap(block -> block.form().specOf());
    }

    private static Namespace only(Symbol symbol) {
        return new Namespace(any -> Optional.of(Namespace.Meaning.of(symbol)), index -> Stream.empty());
    }

    private static Optional<Reading> defining(Namespace names) {
        return Optional.of(new Reading(names, Reading.Syntax.NAME, true));
    }

    private static Optional<Reading> referring(Namespace names) {
        return Optional.of(new Reading(names, Reading.Syntax.NAME, false));
    }
}
