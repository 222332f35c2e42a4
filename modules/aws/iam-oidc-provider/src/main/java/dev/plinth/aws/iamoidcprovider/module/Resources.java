package dev.plinth.aws.iamoidcprovider.module;

import com.pulumi.aws.iam.OpenIdConnectProvider;
import com.pulumi.aws.iam.OpenIdConnectProviderArgs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.iamoidcprovider.AwsIamOidcProviderSpec;
import dev.plinth.aws.iamoidcprovider.Locals;
import dev.plinth.aws.iamoidcprovider.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsIamOidcProvider. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsIamOidcProviderSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        OpenIdConnectProviderArgs.Builder args = OpenIdConnectProviderArgs.builder()
                .url(locals.resolve(spec.getUrl()))
                .clientIdLists(spec.getClientIdListList())
                .tags(site.tags());
        if (spec.getThumbprintListCount() > 0) {
            args.thumbprintLists(spec.getThumbprintListList());
        }
        OpenIdConnectProvider provider =
                new OpenIdConnectProvider(site.name("oidc-provider"), args.build(), site.options());
        return Outputs.builder()
                .providerArn(provider.arn())
                // A preview has the scheme, and IAM drops it.
                .providerUrl(provider.url().applyValue(url -> url.replaceFirst("^https://", "")));
    }
}
