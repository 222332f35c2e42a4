package acme.kubernetes.teamsettings.module;

import acme.kubernetes.teamsettings.AcmeTeamSettingsSpec;
import acme.kubernetes.teamsettings.Locals;
import acme.kubernetes.teamsettings.Outputs;
import com.pulumi.kubernetes.core.v1.ConfigMap;
import com.pulumi.kubernetes.core.v1.ConfigMapArgs;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.runtime.ModuleContext;
import java.util.Map;

/** The resources of an AcmeTeamSettings. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AcmeTeamSettingsSpec spec = locals.spec();
        Site site = new Site(context, locals, spec.getPlacement());
        new ConfigMap(
                locals.resourceName("settings"),
                ConfigMapArgs.builder()
                        .metadata(site.metadata(locals.name()).build())
                        .data(Map.of("contact", spec.getContact(), "onCall", Boolean.toString(spec.getOnCall())))
                        .build(),
                site.options().build());
        return Outputs.builder().configMap(locals.name());
    }
}
