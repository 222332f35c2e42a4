package dev.plinth.runtime;

import com.pulumi.core.Output;

/** Turns typed outputs into stack outputs; the generated {@code Outputs} call it. */
public final class Exports {
    private Exports() {}

    public static Output<?> plain(Output<?> output) {
        return output.applyValue(Inputs::encode);
    }

    public static Output<?> secret(Output<?> output) {
        return plain(output).asSecret();
    }
}
