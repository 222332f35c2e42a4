package dev.plinth.runtime;

import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ProviderResource;
import com.pulumi.resources.ResourceArgs;

/** A provider whose plugin version is known, because the SDK does not hand it down to resources. */
public abstract class PinnedProvider extends ProviderResource {
    private final String pluginVersion;

    protected PinnedProvider(String pulumiPackage, String pluginVersion, String name, ResourceArgs args) {
        this(pulumiPackage, pluginVersion, "", name, args);
    }

    /** {@code downloadUrl} is where Pulumi gets a plugin that is not one of its own; it may be empty. */
    protected PinnedProvider(
            String pulumiPackage, String pluginVersion, String downloadUrl, String name, ResourceArgs args) {
        super(
                pulumiPackage,
                name,
                args,
                CustomResourceOptions.builder()
                        .version(pluginVersion)
                        .pluginDownloadURL(downloadUrl)
                        .build());
        this.pluginVersion = pluginVersion;
    }

    public final String pluginVersion() {
        return pluginVersion;
    }
}
