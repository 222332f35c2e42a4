package dev.plinth.lsp.syntax;

import dev.plinth.core.environment.Layer;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.kind.ProviderInputs;
import dev.plinth.core.load.environments.BlockReader;
import dev.plinth.core.load.environments.EnvironmentReader;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.BlueprintDocument;
import dev.plinth.v1.EnvironmentSettings;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.PolicyDocument;
import dev.plinth.v1.ProjectSettings;
import dev.plinth.v1.ProviderDefaults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The form of each sort of document. */
record DocumentForms(Kinds kinds) {
    Form of(Document.Sort sort, Node document) {
        return switch (sort) {
            case MANIFEST ->
                document instanceof Node.Mapping object && object.find("target").isPresent()
                        ? stackInput()
                        : manifest();
            case BLUEPRINT -> MessageForm.of(BlueprintDocument.getDescriptor(), kinds);
            case POLICY -> MessageForm.of(PolicyDocument.getDescriptor(), kinds);
            case SETTINGS -> MessageForm.of(ProjectSettings.getDescriptor(), kinds);
            case ENVIRONMENT -> environment();
        };
    }

    Form manifest() {
        return keys(
                Member.of("apiVersion", "The version of the kind's fields."),
                Member.of("kind", "What it deploys."),
                Member.of(
                        "metadata",
                        "Its name, and what all kinds have.",
                        any -> MessageForm.of(Metadata.getDescriptor(), kinds)),
                Member.of("spec", "The kind's own fields.", this::specIn));
    }

    /** That of the spec beside a {@code kind}. */
    Form specIn(Node manifest) {
        String apiVersion = Definition.textAt("apiVersion", manifest);
        return kinds.find(Definition.textAt("kind", manifest))
                .map(KindVersion::allOf)
                .map(versions -> MessageForm.specOf(
                        versions.stream()
                                .filter(version -> version.apiVersion().equals(apiVersion))
                                .findFirst()
                                .orElse(versions.get(0)),
                        kinds))
                .orElse(Form.ANY);
    }

    private Form stackInput() {
        return keys(
                Member.of("target", "The manifest.", any -> manifest()),
                Member.of("providerConfig", "The provider's settings and credentials.", this::providerConfigIn));
    }

    private Form providerConfigIn(Node input) {
        return Optional.ofNullable(FieldPath.ROOT.key("target").locate(input).value())
                .flatMap(manifest -> kinds.find(Definition.textAt("kind", manifest)))
                .flatMap(kind -> kind.providerConfig()
                        .<Form>map(config -> new MessageForm(
                                Shape.of(config.getDescriptorForType()),
                                Optional.of(KindVersion.firstOf(kind)),
                                kinds)))
                .orElse(Form.ANY);
    }

    private Form environment() {
        List<Member> others = new ArrayList<>(
                MessageForm.of(ProviderDefaults.getDescriptor(), kinds).members());
        others.add(Member.of("modules", "What it gives the manifests of each kind.", any -> new Modules(this)));
        ProviderInputs.environmentBlocks(kinds.all())
                .forEach((provider, block) -> others.add(Member.of(
                        provider,
                        "Where it deploys this provider's kinds.",
                        any -> MessageForm.of(block.getDescriptorForType(), kinds))));
        return new Form.Keys(MessageForm.of(EnvironmentSettings.getDescriptor(), kinds), others, Form.ANY);
    }

    private Form module(Kind kind) {
        Form block = new Form.Keys(
                MessageForm.specOf(KindVersion.firstOf(kind), kinds),
                List.of(
                        Member.of(BlockReader.LOCKED, "The fields that no manifest and no later block may change."),
                        Member.of(BlockReader.NAME_SELECTOR, "The names of the manifests that this block is for."),
                        Member.of(BlockReader.SELECTOR, "The projects that this block is for.")),
                Form.ANY);
        return new Form.Keys(
                Form.ANY,
                List.of(Member.of(Layer.DEFAULT, "What every manifest of the kind gets.", any -> block)),
                block);
    }

    private static Form keys(Member... members) {
        return new Form.Keys(Form.ANY, List.of(members), Form.ANY);
    }

    /** An environment's {@code modules}. Listing them loads every kind, which finding one does not. */
    private record Modules(DocumentForms forms) implements Form {
        @Override
        public List<Member> members() {
            return forms.kinds.all().stream()
                    .map(kind -> member(forms.kinds.moduleNameOf(kind), kind))
                    .toList();
        }

        @Override
        public Optional<Member> find(String key) {
            return EnvironmentReader.kindOf(key, forms.kinds).map(kind -> member(key, kind));
        }

        private Member member(String name, Kind kind) {
            return Member.of(name, "What it gives each " + kind.name() + ".", any -> forms.module(kind));
        }
    }
}
