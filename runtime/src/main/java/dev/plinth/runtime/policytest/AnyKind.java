package dev.plinth.runtime.policytest;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Empty;
import com.google.protobuf.Message;
import dev.plinth.core.kind.Kind;
import java.util.List;
import java.util.Optional;

/** The kind of the manifest behind a resource or a change, where neither the rule nor the example names one. It has no fields. */
final class AnyKind implements Kind {
    static final String NAME = "Example";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String provider() {
        return "example";
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Message spec() {
        return Empty.getDefaultInstance();
    }

    @Override
    public Descriptor outputs() {
        return Empty.getDescriptor();
    }

    @Override
    public Optional<Message> providerConfig() {
        return Optional.empty();
    }
}
