package dev.plinth.aws.common;

import com.pulumi.aws.AwsFunctions;
import com.pulumi.aws.inputs.GetCallerIdentityPlainArgs;
import com.pulumi.aws.outputs.GetCallerIdentityResult;
import com.pulumi.core.Output;
import com.pulumi.deployment.InvokeOptions;
import java.util.stream.Stream;

/** The account that a module deploys to. */
public final class CallerAccount {
    private CallerAccount() {}

    /** The provider refuses any but a stated one, so that needs no look-up, and a plan can show what is made of it. */
    public static Output<String> of(AwsSite site) {
        return Stream.of(
                        site.locals()
                                .providerConfig(ProviderConfig.getDefaultInstance())
                                .getAccountId(),
                        site.locals().manifest().providers().getAws().getAccountId())
                .filter(stated -> !stated.isEmpty())
                .findFirst()
                .map(Output::of)
                .orElseGet(() -> lookUp(site.provider()));
    }

    /** It waits for the provider's id, which a plan never has. */
    private static Output<String> lookUp(AwsProvider provider) {
        InvokeOptions options = new InvokeOptions(null, provider, provider.pluginVersion());
        return provider.id()
                .apply(id -> Output.of(AwsFunctions.getCallerIdentityPlain(GetCallerIdentityPlainArgs.Empty, options)))
                .applyValue(GetCallerIdentityResult::accountId);
    }
}
