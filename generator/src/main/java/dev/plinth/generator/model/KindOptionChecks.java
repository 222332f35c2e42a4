package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.DynamicMessage;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.version.Tags;
import dev.plinth.v1.ForeignInputs;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.Need;
import dev.plinth.v1.Publication;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the mistakes in what a kind says about itself: its needs, its module names, its version and its defaults. */
record KindOptionChecks(Catalog catalog, Refuser refuser) {
    /** Reports a mistake at a declaration's place in the proto. */
    interface Refuser {
        void refuse(GenericDescriptor declaration, String message, String hint);
    }

    void check(KindModel kind) {
        Descriptor spec = kind.specType();
        Shape metadata = Shape.of(Metadata.getDescriptor());
        kind.options().getUnusedMetadataList().stream()
                .filter(name -> metadata.find(name).isEmpty())
                .forEach(name -> refuser.refuse(
                        spec,
                        "metadata has no field " + Excerpt.quote(name),
                        Suggestions.hint(name, metadata.names(), "Its fields are")));
        for (Need need : kind.options().getNeedsList()) {
            if (catalog.find(need.getKind()).equals(Optional.of(kind))) {
                refuser.refuse(spec, "a kind cannot need itself", "Remove it from needs.");
            } else if (catalog.find(need.getKind()).isEmpty()) {
                refuser.refuse(
                        spec,
                        "unknown kind " + Excerpt.quote(need.getKind()),
                        Suggestions.hint(need.getKind(), catalog.kindNames(), "The kinds are"));
            }
        }
        for (String name : kind.options().getModuleNamesList()) {
            if (!name.matches("[a-z][a-z0-9_]*")) {
                refuser.refuse(
                        spec,
                        "the module name " + Excerpt.quote(name) + " is not in snake_case",
                        "Write it like cert_manager.");
            }
        }
        for (String name : kind.moduleNames()) {
            catalog.ownKinds().stream()
                    .filter(other -> !other.equals(kind) && other.moduleNames().contains(name))
                    .forEach(other -> refuser.refuse(
                            spec,
                            other.name() + " has the module name " + name + " too",
                            "Give the newer kind one of its own, as in `option (plinth.v1.kind) = {module_names: \""
                                    + kind.provider() + "_" + name + "\"};`."));
        }
        Shape shape = Shape.of(spec);
        ForeignInputs foreign = kind.options().getForeignInputs();
        Stream.concat(
                        foreign.getRenamedMap().values().stream(),
                        foreign.getVariantsCount() == 0 ? Stream.empty() : Stream.of(foreign.getVariantField()))
                .filter(name -> shape.find(name).isEmpty())
                .forEach(name -> refuser.refuse(
                        spec,
                        "foreign_inputs names no field " + Excerpt.quote(name),
                        Suggestions.hint(name, shape.names(), "The fields are")));
        List<Property> versions = shape.properties().stream()
                .filter(field -> field.options().hasVersion())
                .toList();
        versions.stream()
                .skip(1)
                .forEach(second ->
                        refuser.refuse(second.field(), "a kind has only one version", "Remove the option here."));
        versions.stream().findFirst().ifPresent(version -> checkVersion(kind, shape, version));
    }

    private void checkVersion(KindModel kind, Shape shape, Property version) {
        FieldDescriptor field = version.field();
        Publication publication = version.options().getVersion();
        if (!kind.provider().equals("kubernetes")) {
            refuser.refuse(
                    field,
                    "only Kubernetes kinds have a version",
                    "Remove the option; a cloud kind follows its provider's SDK.");
        }
        if (!isText(version)
                || !version.options().hasDefault()
                || Tags.floats(version.options().getDefault())) {
            refuser.refuse(field, "a version must be text with an exact default", "Give it one, as it is published.");
        }
        if (version.rules().getString().hasPattern()) {
            refuser.refuse(field, "with a pattern, editors would refuse 'latest'", "State the rule in CEL.");
        }
        if (publication.getChart().isEmpty() == (publication.getFilesCount() == 0)) {
            refuser.refuse(field, "a version needs either a chart or files", "Give one of the two.");
        }
        List<String> addresses = publication.getFilesCount() == 0
                ? List.of(publication.getSourceField())
                : List.of(publication.getSourceField(), publication.getFeedField());
        addresses.stream()
                .filter(name ->
                        shape.find(name).filter(KindOptionChecks::isText).isEmpty())
                .forEach(name -> refuser.refuse(
                        field,
                        "there is no text field " + Excerpt.quote(name) + " beside this one",
                        "Check source_field, and feed_field where there are files."));
    }

    static boolean isText(Property property) {
        return property.field().getJavaType() == FieldDescriptor.JavaType.STRING
                && !property.field().isRepeated();
    }

    /** Reads the defaults that are parts of a spec as a user's would be read. */
    void checkDefaults(KindModel kind) {
        Descriptor spec = kind.specType();
        checkPart(spec, spec, kind.options().getConfigDefaults());
        kind.options().getDistributionDefaultsMap().values().forEach(written -> checkPart(spec, spec, written));
        spec.getFields().stream()
                .filter(Shape::isInline)
                .forEach(inline -> checkPart(
                        inline,
                        inline.getMessageType(),
                        Property.optionsOf(inline).getDefault()));
    }

    private void checkPart(GenericDescriptor declaration, Descriptor type, String written) {
        Diagnostics found = new Diagnostics();
        Documents.parseOne(Source.of("default", written), found).ifPresent(part -> {
            Binder binder = new Binder(part, new Keys(List.of(), Map.of()), found);
            binder.bind(DynamicMessage.getDefaultInstance(type), part, FieldPath.ROOT);
            binder.checkRulesOfWhatIsSet();
        });
        found.sorted().stream()
                .filter(Diagnostic::isError)
                .findFirst()
                .ifPresent(problem -> refuser.refuse(
                        declaration,
                        "the default " + Excerpt.quote(written) + " is not valid: " + problem.message(),
                        problem.hint()));
    }
}
