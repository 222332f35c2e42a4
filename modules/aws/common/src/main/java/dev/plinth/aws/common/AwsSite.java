package dev.plinth.aws.common;

import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleLocals;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where a group of resources goes, and how they are named and tagged.
 *
 * @param group starts their logical names, to tell apart the groups of one module
 */
public record AwsSite(
        ModuleContext context, ModuleLocals locals, AwsProvider provider, String group, Map<String, String> tags) {
    /** For a kind whose resources are in one region. */
    public static AwsSite of(ModuleContext context, ModuleLocals locals, AwsRegional basics) {
        return of(context, locals, AwsProvider.of(context, locals, basics.getRegion()), basics.getTagsMap());
    }

    /** For IAM and Route 53. */
    public static AwsSite of(ModuleContext context, ModuleLocals locals, AwsGlobal basics) {
        return of(context, locals, AwsProvider.global(context, locals, basics.getRegion()), basics.getTagsMap());
    }

    private static AwsSite of(
            ModuleContext context, ModuleLocals locals, AwsProvider provider, Map<String, String> tags) {
        return new AwsSite(
                context, locals, provider, "", Tags.of(locals).and(tags).toMap());
    }

    /** The provider's region. It is empty in a plan if only a variable names it. */
    public String region() {
        return provider.region();
    }

    /** The second part of its ARNs. */
    public String partition() {
        return Regions.partition(region());
    }

    /** With the tag that the console shows as a resource's name, unless the manifest gives it or leaves no room. */
    public Map<String, String> tagsWithName() {
        Map<String, String> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        named.putAll(tags);
        if (named.size() < Tags.MOST) {
            named.putIfAbsent("Name", locals.name());
        }
        return named;
    }

    public String name(String role) {
        return locals.resourceName(group + role);
    }

    public CustomResourceOptions options(Resource... after) {
        return context.options(provider, after).build();
    }
}
