package dev.plinth.testkit;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.runtime.Inputs;
import java.util.Map;
import java.util.Optional;

/** A binding with typed outputs, as an official SDK has them, and an untyped one, as a generated binding has. */
final class Socket extends CustomResource {
    @Export(name = "address", refs = String.class, tree = "[0]")
    private Output<String> address;

    @Export(name = "fuse", refs = Integer.class, tree = "[0]")
    private Output<Integer> fuse;

    @Export(name = "volts", refs = Object.class, tree = "[0]")
    private Output<Object> volts;

    Socket(String name, CustomResourceOptions options) {
        super("lamps:index:Socket", name, Inputs.of(Map.of()), options);
    }

    Output<String> address() {
        return address;
    }

    Output<Optional<Integer>> fuse() {
        return com.pulumi.core.internal.Codegen.optional(fuse);
    }

    Output<Long> volts() {
        return volts.applyValue(value -> ((Number) value).longValue());
    }
}
