package dev.plinth.runtime;

import com.pulumi.core.Output;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * Random values for a resource's creation, with no plugin to keep them. Each run draws new ones, so the resource must
 * ignore changes to that input, and everything else must read the value from the resource's outputs.
 */
public final class FirstValue {
    private static final SecureRandom RANDOM = new SecureRandom();

    private FirstValue() {}

    /** 128 bits, in characters that every server and every URL takes. */
    public static Output<String> password(ModuleContext context) {
        return Output.ofSecret(context.isLive() ? hex(16) : "simulated-password");
    }

    public static String nameSuffix(ModuleContext context) {
        return context.isLive() && !context.isPreview() ? hex(4) : "xxxxxxxx";
    }

    private static String hex(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
