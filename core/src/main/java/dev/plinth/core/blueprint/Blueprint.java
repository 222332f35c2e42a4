package dev.plinth.core.blueprint;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;
import dev.plinth.v1.BlueprintSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A kind that is written in YAML. It has no module: each of its manifests, an instance, expands to others. */
public final class Blueprint implements Kind {
    /** Its owner and its provider. As a company's kind does, it comes before a built-in one of its name. */
    public static final String OWNER = "blueprint";

    private final Definition definition;
    private final BlueprintSpec declared;
    private final Messages.Made inputs;
    private Messages.Made outputs;
    private Optional<Body> body = Optional.empty();

    Blueprint(Definition definition, BlueprintSpec declared, Messages.Made inputs) {
        this.definition = definition;
        this.declared = declared;
        this.inputs = inputs;
        this.outputs = OutputMessage.of(declared.getKind(), List.of());
    }

    /** The second stage of reading, which needs the other kinds and so all blueprints' inputs. */
    void complete(Body read, boolean sound) {
        outputs = OutputMessage.of(name(), read.outputs());
        body = Optional.of(read).filter(any -> sound);
    }

    /** Nothing if it has errors. */
    Optional<Body> body() {
        return body;
    }

    Definition definition() {
        return definition;
    }

    public BlueprintSpec declared() {
        return declared;
    }

    /** Whether it has passed its checks, so that its instances can be expanded. */
    public boolean isSound() {
        return body.isPresent();
    }

    /** Where it names its kind. */
    public Span span() {
        return definition.locate(Manifest.SPEC.key("kind")).span();
    }

    /** The descriptions, by the full name of each message and field. */
    public Map<String, String> comments() {
        Map<String, String> all = new TreeMap<>(inputs.comments());
        all.putAll(outputs.comments());
        return all;
    }

    @Override
    public String name() {
        return declared.getKind();
    }

    @Override
    public String provider() {
        return OWNER;
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Message spec() {
        return inputs.empty();
    }

    @Override
    public Descriptor outputs() {
        return outputs.empty().getDescriptorForType();
    }

    @Override
    public Optional<Message> providerConfig() {
        return Optional.empty();
    }
}
