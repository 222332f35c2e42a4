package dev.plinth.aws.common;

import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleLocals;
import java.util.Map;

/**
 * Where a group of resources goes, and how they are named and tagged.
 *
 * @param group starts their logical names, to tell apart the groups of one module
 */
public record AwsSite(
        ModuleContext context, ModuleLocals locals, AwsProvider provider, String group, Map<String, String> tags) {
    public String name(String role) {
        return locals.resourceName(group + role);
    }

    public CustomResourceOptions options(Resource... after) {
        return context.options(provider, after).build();
    }
}
