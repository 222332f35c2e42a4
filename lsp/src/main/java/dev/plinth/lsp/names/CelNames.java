package dev.plinth.lsp.names;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.expression.Vocabulary;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.syntax.Node;
import dev.plinth.lsp.syntax.Document;
import dev.plinth.lsp.syntax.Field;
import dev.plinth.lsp.syntax.Site;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The names that the CEL at some place of a document may start with. */
record CelNames(Site site, ProjectNames project) {
    Namespace all() {
        Namespace everywhere = Namespace.word("env", "The environment's name.")
                .or(Namespace.word("project", "The project's name."))
                .or(Namespace.word(
                        Variables.KEY,
                        "The variables of the project and the environment.",
                        () -> ProjectNames.variables(List.of())))
                .or(Namespace.word("has", "has(a.b) says whether a has b."))
                .or(Namespace.word("size", "size(x) is the length of a text, a list or a map."))
                .or(Namespace.word("urlEscape", "urlEscape(text) makes a text safe inside a URL."));
        return switch (site.document().sort()) {
            case BLUEPRINT ->
                site.within("plinth.v1.BlueprintSpec.Rule.expression").isPresent()
                        ? ofInputRule()
                        : ofBlueprint().or(everywhere).or(project.kindsInUse());
            case POLICY ->
                site.within(SiteNames.POLICY_TESTS).isPresent()
                        ? everywhere
                        : ofPolicy().or(everywhere);
            default -> everywhere.or(project.kindsInUse());
        };
    }

    /** The children of the blueprint, by their ids in CEL, each with its outputs as members. */
    Namespace children(boolean withOutputs) {
        Map<String, Namespace.Meaning> children = new LinkedHashMap<>();
        Document blueprint = site.document();
        if (blueprint.at("spec.manifests").orElse(null) instanceof Node.Mapping manifests) {
            for (Node.Entry child : manifests.entries()) {
                String id = child.name().replace('-', '_');
                String kind = Definition.textAt("kind", child.value());
                Supplier<Namespace> outputs = () -> project.kinds()
                        .find(kind)
                        .filter(any -> withOutputs)
                        .map(ProjectNames::outputs)
                        .orElse(Namespace.EMPTY);
                children.put(
                        id,
                        new Namespace.Meaning(
                                new Symbol.Child(blueprint.textAt("spec.kind"), id, kind),
                                Definition.textAt("forEach", child.value()).isEmpty()
                                        ? outputs
                                        : () -> ProjectNames.anyKey(outputs)));
            }
        }
        return Namespace.of(children);
    }

    Namespace inputs() {
        return site.document().kind().map(ProjectNames::spec).orElse(Namespace.EMPTY);
    }

    /** The fields of the input that the site lies in, or else the inputs themselves. */
    Namespace fieldsOfInput() {
        List<String> path = site.outwards()
                .skip(1)
                .filter(outer -> outer.parent().filter(SiteNames::holdsInputs).isPresent())
                .map(Site::keyText)
                .toList();
        Namespace fields = inputs();
        for (String name : Lists.reverse(path)) {
            fields = fieldAt(fields, name).map(ProjectNames::fieldsOfOne).orElse(Namespace.EMPTY);
        }
        return fields;
    }

    private Namespace ofInputRule() {
        return Namespace.word("this", "What the rule is about.", this::fieldsOfInput);
    }

    private Namespace ofBlueprint() {
        Namespace given = Namespace.word("inputs", "The instance's spec.", this::inputs);
        Optional<String> loop = site.outwards()
                .flatMap(outer -> outer.textAt("forEach").stream())
                .reduce((inner, outer) -> outer);
        return given.or(Namespace.word("name", "The instance's name."))
                .or(Namespace.word("names", "The names of the children's manifests.", () -> children(false)))
                .or(Namespace.word(Vocabulary.OMIT, "omit() leaves out the field, the key or the item."))
                .or(loop.map(list -> Namespace.word("item", "The item of forEach.", () -> itemOf(fieldAt(given, list))))
                        .orElse(Namespace.EMPTY))
                .or(children(true));
    }

    private static Namespace itemOf(Optional<Field> input) {
        return input.map(field -> field.property().isMap()
                        ? Namespace.word("key", "The entry's key.")
                                .or(Namespace.word(
                                        "value", "The entry's value.", () -> ProjectNames.fieldsOfOne(field)))
                        : ProjectNames.fieldsOfOne(field))
                .orElse(Namespace.EMPTY);
    }

    private Namespace ofPolicy() {
        Site rule = site.within("plinth.v1.PolicySpec.rules").orElse(site);
        Namespace manifest = manifestOf(rule.textsAt("kinds").stream()
                .flatMap(name -> project.kinds().find(name).stream())
                .toList());
        Namespace subject;
        if (rule.textAt("changes").isPresent()) {
            subject = Namespace.word(
                    "change",
                    "The step of the plan.",
                    () -> typeAndName()
                            .or(Namespace.word("action", "What happens to the resource."))
                            .or(Namespace.word("properties", "What it changes, each with path, old and new.")));
        } else if (rule.textAt("resources").isPresent()) {
            subject = Namespace.word("resource", "The planned resource.", CelNames::typeAndName)
                    .or(Namespace.word("inputs", "The resource's inputs."))
                    .or(manifest);
        } else {
            subject = rule.textAt("each")
                    .map(list -> Namespace.word(
                            "item",
                            "The item of each.",
                            () -> fieldAt(manifest, list)
                                    .map(ProjectNames::fieldsOfOne)
                                    .orElse(Namespace.EMPTY)))
                    .orElse(Namespace.EMPTY)
                    .or(manifest);
        }
        return subject.or(Namespace.word("kind", "The manifest's kind."))
                .or(Namespace.word("name", "The manifest's name."))
                .or(Namespace.word(
                        "manifests", "The project's manifests in this environment, as a list for each kind.", () -> {
                            Namespace kinds = project.allKinds();
                            return new Namespace(
                                    name -> kinds.find(name).map(kind -> Namespace.Meaning.of(kind.symbol())),
                                    kinds.listing());
                        }));
    }

    /** {@code metadata}, and {@code spec} with the fields of all these kinds. */
    static Namespace manifestOf(List<Kind> kinds) {
        return Namespace.word(
                        "spec",
                        "The effective spec.",
                        () -> kinds.stream().map(ProjectNames::spec).reduce(Namespace.EMPTY, Namespace::or))
                .or(Namespace.word("metadata", "The manifest's metadata.", ProjectNames::metadata));
    }

    private static Namespace typeAndName() {
        return Namespace.word("type", "The resource's Pulumi type.")
                .or(Namespace.word("name", "The resource's logical name."));
    }

    private static Optional<Field> fieldAt(Namespace names, String path) {
        return names.find(Splitter.on('.').trimResults().splitToList(path))
                .flatMap(meaning -> meaning.symbol() instanceof Symbol.FieldName name
                        ? Optional.of(name.field())
                        : Optional.empty());
    }
}
