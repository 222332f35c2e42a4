package dev.plinth.core.blueprint;

import com.google.common.collect.Maps;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.Publisher;
import dev.plinth.core.version.Tags;
import dev.plinth.v1.Metadata;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds what a child has written out to its kind's proto. A required field may be absent, since an environment may supply it. */
record ChildCheck(Sibling child, NodeTemplate content) {

    void run(Diagnostics problems) {
        if (Manifest.METADATA.locate(content.nodes()).value() instanceof Node.Mapping metadata) {
            metadata.entries().stream()
                    .filter(entry -> InstanceMetadata.FROM_INSTANCE.contains(Names.lowerCamel(entry.name())))
                    .forEach(entry -> problems.error(
                            Code.BLUEPRINT,
                            entry.key().span(),
                            Manifest.METADATA.key(entry.name()).toString(),
                            "a child has its " + entry.name() + " from the instance",
                            "Remove it. Its name is INSTANCE-ID, and a when keeps it to some environments."));
        }
        content.alternatives().forEach(document -> bind(document, problems));
        if (!problems.hasErrors()) {
            content.values().forEach(value -> checkChoices(value, problems));
        }
    }

    private void bind(Node document, Diagnostics problems) {
        Map<String, Message> sections = new TreeMap<>(Map.of("metadata", Metadata.getDefaultInstance()));
        child.kind().ifPresent(kind -> sections.put("spec", kind.spec()));
        Binder binder = new Binder(
                document, new Keys(List.of(), Maps.transformValues(sections, Message::getDescriptorForType)), problems);
        sections.forEach((name, prototype) -> {
            FieldPath path = FieldPath.ROOT.key(name);
            Node section = path.locate(document).value();
            if (section != null && !section.isNull()) {
                var unused = name.equals("spec")
                        ? binder.bindSpec(prototype, section, path)
                        : binder.bind(prototype, section, path);
            }
        });
        // A version such as latest becomes a real one before the kind's rules see it.
        child.kind()
                .flatMap(kind -> Publisher.fieldOf(kind.spec().getDescriptorForType()))
                .map(Manifest.SPEC::field)
                .filter(path ->
                        path.locate(document).value() instanceof Node.Scalar version && Tags.floats(version.text()))
                .ifPresent(path -> binder.excuse(path.toString()));
        binder.checkRulesOfWhatIsSet();
    }

    /** Each choice of an input that is handed on must be one that the field takes. */
    private void checkChoices(TemplateValue value, Diagnostics problems) {
        FieldPath path = value.slot().path();
        List<String> choices = value.lone().filter(BlueprintFormula::isBareInput).stream()
                .flatMap(formula -> formula.typed().fieldsRead().stream())
                .flatMap(read -> read.field().rules().getString().getInList().stream())
                .toList();
        for (String choice : choices) {
            Diagnostics found = new Diagnostics();
            bind(path.replaceNode(content.around(value), value.text().with(choice)), found);
            found.sorted().stream()
                    // A rule across fields may be kept by the when, or by another expression.
                    .filter(problem -> problem.isError()
                            && problem.path().equals(path.toString())
                            && (!problem.code().startsWith(Rules.CODE_PREFIX)
                                    || problem.code().equals(Rules.codeOf("string.in"))))
                    .forEach(problem -> problems.add(new Diagnostic(
                            problem.severity(),
                            problem.code(),
                            problem.span(),
                            problem.path(),
                            "with the choice " + Excerpt.quote(choice) + ", " + problem.message(),
                            problem.hint())));
        }
    }
}
