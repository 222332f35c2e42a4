package dev.plinth.core.load.environments;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ProviderDefaults;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays an environment over the one that it extends. */
final class Inheritance {
    private Inheritance() {}

    /** {@code written} is the file of {@code own}, which tells a setting that it makes from one that it leaves out. */
    static Environment extend(Environment base, Environment own, Node written) {
        Map<Kind, List<Layer>> layers = new LinkedHashMap<>();
        base.layers()
                .forEach((kind, inherited) -> layers.put(
                        kind,
                        inherited.stream()
                                .map(layer -> layer.environment().equals(base.name()) ? layer.inherited() : layer)
                                .toList()));
        own.layers()
                .forEach((kind, added) -> layers.merge(
                        kind,
                        added,
                        (first, then) ->
                                Stream.concat(first.stream(), then.stream()).toList()));
        Map<String, Message> blocks = new TreeMap<>(base.providerBlocks());
        own.providerBlocks()
                .forEach((provider, block) -> blocks.merge(
                        provider,
                        block,
                        (under, over) -> overlay(
                                under,
                                over,
                                FieldPath.ROOT.key(provider).locate(written).value())));
        // Kusion's sections set these too, under other keys.
        Message providers =
                base.providers().toBuilder().mergeFrom(own.providers()).build();
        return new Environment(
                own.name(),
                (ProviderDefaults) overlay(providers, own.providers(), written),
                blocks,
                layers,
                base.variables().under(own.variables()),
                Stream.concat(base.lineage().stream(), Stream.of(own.name())).toList(),
                own.isAbstract());
    }

    /** Only what was written counts, so that a default overrides nothing and an explicit empty value does. */
    private static Message overlay(Message under, Message over, @Nullable Node written) {
        Message.Builder merged = under.toBuilder();
        for (Node.Entry entry : written instanceof Node.Mapping object ? object.entries() : List.<Node.Entry>of()) {
            Shape.of(over.getDescriptorForType())
                    .find(entry.name())
                    .filter(any -> !entry.value().isNull())
                    .ifPresent(property -> {
                        FieldDescriptor field = property.via().isEmpty()
                                ? property.field()
                                : property.via().get(0);
                        Node inside = property.via().isEmpty()
                                ? entry.value()
                                : new Node.Mapping(entry.key().span(), List.of(entry));
                        merged.setField(
                                field,
                                over.getField(field) instanceof Message inner
                                                && (property.object().isPresent()
                                                        || !property.via().isEmpty())
                                        ? overlay((Message) merged.getField(field), inner, inside)
                                        : over.getField(field));
                    });
        }
        return merged.build();
    }
}
